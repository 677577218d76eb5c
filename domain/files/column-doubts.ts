import type { Question, Reading } from '../protocol/tables.ts';
import { capitalised } from '../text.ts';
import { quoted, readNumber } from './cells.ts';
import { choicesIn, UNUSED, withChoices } from './choices.ts';
import type { Header, Layout, AssignedColumn } from './columns.ts';

interface Doubt {
  /** This states the doubt for a program that asks no questions. */
  problem: string;
  question: Question;
}

const MAX_NAMED = 8;

const nameOf = ({ columns }: Reading, at: number) =>
  `column ${at + 1}${columns[at]?.heading ? ` (${quoted(columns[at].heading)})` : ''}`;

function namesOf(reading: Reading, places: number[]) {
  const names = places.slice(0, MAX_NAMED).map((at) => nameOf(reading, at));
  const more = places.length > MAX_NAMED ? [`${places.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat('en-US').format([...names, ...more]);
}

const choose = ({ chosen }: Reading, places: number[], meaning: string) =>
  withChoices(
    chosen,
    places.map((at) => at + 1),
    meaning,
  );

function rivalry(reading: Reading, name: string, label: string, places: number[]): Doubt {
  const options = places.map((at) => {
    const others = places.filter((other) => other !== at);
    const chosen = choose(reading, others, UNUSED);
    return {
      value: choose({ ...reading, chosen }, [at], name),
      label: capitalised(nameOf(reading, at)),
    };
  });
  return {
    problem: `${label} could be in any of ${namesOf(reading, places)}`,
    question: { name: 'columns', message: `Which column is "${label}"?`, options },
  };
}

function unreadNumbers(reading: Reading, places: number[]): Doubt {
  const [first = 0] = places;
  const used = new Set(reading.columns.map(({ meaning }) => meaning));
  const free = reading.meanings.filter(({ value }) => !used.has(value));
  const none = {
    value: choose(reading, places, UNUSED),
    label: `None of the ${places.length} scores`,
  };
  return {
    problem: `The numbers in ${namesOf(reading, places)} were not read`,
    question: {
      name: 'columns',
      message: `The numbers in ${namesOf(reading, places)} were not read. What is in column ${first + 1}?`,
      options: [
        { value: choose(reading, [first], UNUSED), label: 'Nothing that scores' },
        ...(places.length > 1 ? [none] : []),
        ...free.map(({ value, label }) => ({ value: choose(reading, [first], value), label })),
      ],
    },
  };
}

/** Finds columns that could be the same thing, and unread numbers that might score. */
export function doubtsAbout<Name extends string>(
  reading: Reading,
  { cells: headings, body }: Header,
  taken: ReadonlyMap<Name, AssignedColumn>,
  { meanings, cannotScore }: Layout<Name>,
): Doubt[] {
  const rivalries = [...taken].flatMap(([name, { at, rivals }]) =>
    rivals.length > 0 ? rivalry(reading, name, meanings[name].label, [at, ...rivals]) : [],
  );
  if (!cannotScore) return rivalries;

  const settled = new Set([...taken.values()].flatMap(({ at, rivals }) => [at, ...rivals]));
  const chosen = choicesIn(reading.chosen);
  const unread = headings.flatMap((_, at) => {
    if (settled.has(at) || chosen.has(at + 1) || cannotScore(headings, at)) return [];
    // A kicker's `2/3` is two made of three.
    return body.some(({ cells }) => readNumber(cells[at]?.split('/')[0] ?? '')) ? at : [];
  });
  return unread.length > 0 ? [...rivalries, unreadNumbers(reading, unread)] : rivalries;
}

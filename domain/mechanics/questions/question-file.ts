import { sum } from '../../collections.ts';
import { commaList, quoted, readNumber } from '../../files/cells.ts';
import type { Layout } from '../../files/columns.ts';
import type { TableFile } from '../../files/header.ts';
import { readRecords, type Row } from '../../files/rows.ts';
import { readTable, type Table } from '../../files/table.ts';
import { invalid } from '../../problem.ts';
import { formatNumber } from '../../text.ts';
import {
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  MAX_QUESTION_LENGTH,
  MAX_QUESTION_POINTS,
  MAX_QUESTIONS,
  whyUnplayable,
  type Question,
} from './questions.ts';

type Column = 'question' | 'points' | 'choices';

interface Draft {
  row: number;
  question: string;
  choices: string[];
  points: string;
}

const LAYOUT: Layout<Column> = {
  meanings: {
    question: {
      label: 'Question',
      headings: [
        commaList('question, questions, prop, props, prop bet'),
        commaList('category, award'),
      ],
      ifRivals: 'first',
    },
    points: {
      label: 'Points',
      headings: [commaList('points, point, pts, point value, value, worth')],
      ifRivals: 'first',
    },
    choices: {
      label: 'Choices',
      headings: [
        commaList('choices, options, answers, nominees'),
        commaList('choice, option, nominee'),
      ],
    },
  },
  needs: 'a question and its choices in each row, or each question above its choices',
  suffices: (has) => has('question'),
};

const CHOICE_HEADING =
  /^(?:(?:choice|option|answer|nominee|pick)s?[ _#.]*(?:\d{1,3}|[a-z])|choice|option|nominee|[a-z])?$/i;
const POINTS =
  /\s*(?:[([]\s*([\d.,]+)\s*(?:points?|pts?\.?)\s*[)\]]|[-–—:,]?\s([\d.,]+) ?(?:points?|pts?\.?)(?<=\? .{0,20}))\s*$/i;
const NUMBERING = /^(?:q(?:uestion)? ?)?\d{1,3}[.):]\s+/i;
const BULLET = /^(?:[-*•◦▪○☐□]|\[ ?\]|\( ?\)|\(?[a-z]\)|[a-z]\.(?= [^.]+$))\s+/i;

/** A slash parts choices only with spaces around it, or between two words, as in `Yes/No`. */
function choicesIn(text: string) {
  const separator = [/\s*[|;\n]\s*/, / \/ /, /(?<=^\p{L}+)\/(?=\p{L}+$)/u, /, | or /].find((one) =>
    one.test(text),
  );
  return separator ? text.split(separator) : [text];
}

/** Takes a question's own number and its points off its words. */
function draftOf(row: number, text: string, choices: string[], points = ''): Draft {
  const [noted = '', inBrackets, bare] = POINTS.exec(text) ?? [];
  const question = text.slice(0, text.length - noted.length).replace(NUMBERING, '');
  return { row, question, choices, points: points || (inBrackets ?? bare ?? '') };
}

/** Choices are in one cell, in a column each, or in a row each under their question. */
function fromColumns(table: Table<Column>): Draft[] {
  const taken = [...table.columns.values()].map(({ at }) => at);
  const first = table.columns.get('question')?.at ?? 0;
  const isChoice = (at: number) =>
    at > first && !taken.includes(at) && CHOICE_HEADING.test(table.header[at] ?? '');
  const cellsOf = new Map(table.rows.map(({ number, cells }) => [number, cells]));
  const drafts: Draft[] = [];
  for (const { row, question, points, choices: listed } of table.records) {
    const apart = (cellsOf.get(row) ?? []).filter((cell, at) => cell && isChoice(at));
    const choices = [...(listed ? [listed] : []), ...apart];
    const [draft, above] = [draftOf(row, question, choices, points), drafts.at(-1)];
    if (above && (!question || draft.question === above.question)) above.choices.push(...choices);
    else if (question) drafts.push(draft);
  }
  return drafts;
}

/** Splits a line after its question mark, and after any points that follow that. */
function atQuestionMark(line: string) {
  const [, asked = line, rest = ''] =
    /^(.*\?(?:\s*[([][^)\]]*(?:points?|pts?\.?)[)\]])?)[\s:,-]*(.*)$/i.exec(line) ?? [];
  return POINTS.test(line) && /^[\d.,]+ ?p/i.test(rest) ? [line, ''] : [asked, rest];
}

/** A question has its choices beside it, or on the lines below it up to a blank one. */
function fromLines(rows: readonly Row[]): Draft[] {
  const drafts: Draft[] = [];
  for (const [at, { number, cells }] of rows.entries()) {
    const filled = cells.filter(Boolean);
    const [line, above] = [filled.join(', '), drafts.at(-1)];
    const adjoins = rows[at - 1]?.number === number - 1;
    const asks =
      line.includes('?') || line.endsWith(':') || POINTS.test(line) || NUMBERING.test(line);
    const listed = above && above.row === rows[at - 1]?.number && above.choices.length > 1;
    if (
      above &&
      (BULLET.test(line) || (!asks && !listed && (adjoins || above.choices.length === 0)))
    ) {
      above.choices.push(line.replace(BULLET, ''));
      continue;
    }
    // Commas have split the line into cells, and may have split its question too.
    const end = Math.max(
      0,
      filled.findLastIndex((cell) => cell.includes('?') || POINTS.test(cell)),
    );
    const [asked = '', rest] = atQuestionMark(filled.slice(0, end + 1).join(', '));
    drafts.push(
      draftOf(number, asked.replace(/:$/, ''), [...(rest ? [rest] : []), ...filled.slice(end + 1)]),
    );
  }
  return drafts;
}

function readDrafts(drafts: Draft[]) {
  const read = readRecords(
    drafts,
    ({ question, points: typed, choices: cells }): Question | string => {
      const [only = ''] = cells;
      const listed = cells.length === 1 ? choicesIn(only) : cells;
      const choices = listed.map((one) => one.replace(/^or /, '').trim()).filter(Boolean);
      const points = typed ? readNumber(typed.replace(/\s*(?:points?|pts?)$/i, '')) : 1;
      if (question.length > MAX_QUESTION_LENGTH)
        return `A question can have at most ${MAX_QUESTION_LENGTH} characters`;
      if (choices.some(({ length }) => length > MAX_CHOICE_LENGTH))
        return `A choice can have at most ${MAX_CHOICE_LENGTH} characters`;
      if (!points || !Number.isInteger(points) || points < 1 || points > MAX_QUESTION_POINTS)
        return `${quoted(typed)} is not a whole number of points from 1 to ${formatNumber(MAX_QUESTION_POINTS)}`;
      return whyUnplayable({ question, choices }) ?? { question, choices, points };
    },
  );
  if (read.items.length > MAX_QUESTIONS)
    throw invalid('file', `A sheet can have at most ${MAX_QUESTIONS} questions`);
  return read;
}

/** No question with all its choices is this long. The limit keeps the patterns quick. */
const MAX_LINE = MAX_QUESTION_LENGTH + MAX_CHOICES * (MAX_CHOICE_LENGTH + 3);

export function readQuestionFile(file: TableFile) {
  const long = file.sheets
    .flat()
    .find(({ cells }) => sum(cells.map(({ length }) => length)) > MAX_LINE);
  if (long)
    throw invalid('file', `Row ${long.number} has more than ${formatNumber(MAX_LINE)} characters`);
  return readTable(
    file,
    LAYOUT,
    (table) => readDrafts(fromColumns(table)),
    (rows) => {
      const read = readDrafts(fromLines(rows));
      return read.items.length > 0 ? read : undefined;
    },
  );
}

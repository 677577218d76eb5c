import { MAX_WEEK, NFL_WEEKS, weekName, weekNumber } from '../../pools/weeks.ts';
import type { FileGame, ScheduleAnswers } from '../../protocol/files.ts';
import { DAY } from '../../time/display.ts';
import { readNumber } from '../cells.ts';
import type { RawGame } from './source.ts';

const MAX_LABEL = 50;

const NFL_ROUNDS = ['Wild Card', 'Divisional Round', 'Conference Championships', 'Super Bowl'];

const STAGES: [RegExp, string | undefined][] = [
  [/^wc$|wild.?card/i, NFL_ROUNDS[0]],
  [/^div$|divisional/i, NFL_ROUNDS[1]],
  [/^con$|conf\w*.?champ/i, NFL_ROUNDS[2]],
  [/^sb$|super.?bowl/i, NFL_ROUNDS[3]],
  [/^pre$|pre.?season/i, 'Preseason'],
  [/\bplay.?in\b/i, 'Play-In'],
  [/(?:last|round.of).32/i, 'Round of 32'],
  [/(?:last|round.of).16/i, 'Round of 16'],
  [/quarter.?final/i, 'Quarter-finals'],
  [/semi.?final/i, 'Semi-finals'],
  [/(?:third|3rd).place/i, 'Third Place'],
  [/(?:^|- )finals?$/i, 'Final'],
  [/^post$|post.?season/i, 'Postseason'],
  [/play.?offs?\b|knock.?out/i, 'Playoffs'],
];

export const stageIn = (text: string) => STAGES.find(([pattern]) => pattern.test(text))?.[1];

const PROSE = /(?<![\p{L}-])(?!(?:of|for|round|game|leg|match|day|week|place|finals?)\b)\p{Ll}/u;

/** Finds the parts of a text that could name a week. `A Super Bowl rematch` names none. */
export const labelsIn = (text: string) =>
  text
    .split(/[\n|,;:()[\]]| [-–—] |\. /)
    .map((part) => part.trim())
    .filter((part) => !PROSE.test(part) && !/rematch|preview/i.test(part));

export const isKnockout = ({ stage, week }: RawGame) =>
  [stage, week].some((text) => ![undefined, 'Preseason'].includes(stageIn(text)));

const WEEK_WORD = '(?:(?:match|game)? ?(?:week|day)|round|spieltag|runde|jornada|wk|gw|md|w|r)';
const NUMBERED = new RegExp(
  `^'?(?:${WEEK_WORD}[.#_ -]*)?(\\d{1,3})(?:[.,]0+|\\.? ${WEEK_WORD})?$`,
  'i',
);

/** Playoffs get a label in place of a week, since their numbers start again. */
export function statedWeek(raw: RawGame, league: ScheduleAnswers['league']): string | undefined {
  const digits = NUMBERED.exec(String(readNumber(raw.week) ?? raw.week))?.[1];
  const number = digits ? Number(digits) : weekNumber(raw.week);
  const stage = stageIn(raw.stage);
  if (number === null) {
    // A longer label, such as "East Semifinals", says more than the stage does.
    const label = raw.week.length > 3 ? raw.week : (stageIn(raw.week) ?? raw.week);
    const playIn = stageIn(raw.note) === 'Play-In' ? 'Play-In' : undefined;
    return label.slice(0, MAX_LABEL).trim() || (stage ?? playIn);
  }
  if (stage) return stage;
  if (league === 'nfl' && number > NFL_WEEKS)
    return NFL_ROUNDS[number - NFL_WEEKS - 1] ?? 'Postseason';
  return weekName(number);
}

// Weeks start on Tuesday before dawn in New York, so that a Monday night game ends its weekend.
const A_WEEK_START = Date.UTC(1970, 0, 6, 9);
const LENGTH_OF_PLAYOFFS = 75 * DAY;

const calendarWeek = (gameTime: string) =>
  Math.floor((Date.parse(gameTime) - A_WEEK_START) / (7 * DAY));

type Unplaced = { gameTime: string; week: string | undefined };

/** Gives a week to each game that has none. Weeks without games are not counted. */
export function withWeeks<Game extends Unplaced>(
  games: readonly Game[],
): (Game & Pick<FileGame, 'week' | 'weekStated'>)[] {
  const playIn = games.filter(({ week }) => week === 'Play-In');
  const playoffsFrom = Math.max(...playIn.map(({ gameTime }) => Date.parse(gameTime)));
  const unplaced = games.filter(({ week }) => !week).map(({ gameTime }) => calendarWeek(gameTime));
  const calendar = [...new Set(unplaced)].toSorted((a, b) => a - b);

  return games.map((game) => {
    if (game.week) return { ...game, week: game.week, weekStated: true };
    // Basketball-Reference marks the play-in, but not the playoffs that follow it.
    const sincePlayIn = Date.parse(game.gameTime) - playoffsFrom;
    if (sincePlayIn > 0 && sincePlayIn < LENGTH_OF_PLAYOFFS)
      return { ...game, week: 'Playoffs', weekStated: true };
    const number = calendar.indexOf(calendarWeek(game.gameTime)) + 1;
    return { ...game, week: number > MAX_WEEK ? 'Later' : weekName(number), weekStated: false };
  });
}

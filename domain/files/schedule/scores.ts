import { outcomeOfScore } from '../../pools/games.ts';
import type { FileGame, ScheduleOptions } from '../../protocol/files.ts';
import { HOUR } from '../../time/display.ts';
import { quoted, readNumber } from '../cells.ts';
import { readDate } from './date-text.ts';
import type { Ask } from './questions.ts';
import type { RawGame } from './source.ts';
import type { Winner } from './team-names.ts';
import { isKnockout } from './weeks.ts';

export type Result = Pick<FileGame, 'status' | 'homeScore' | 'awayScore'>;

export const NO_RESULT: Result = { status: 'scheduled', homeScore: null, awayScore: null };

const EMPTY = /^(?:[-–—:() ]*|n\/?a|#n\/a|nan|null|none|tb[acd]|vs?\.?)$/i;
const PAIR = /^'?(\d{1,3}) ?[-–—−:] ?(\d{1,3})(?: ?\(?(?:\d?ot|so|ft|final)\)?)?$/i;
const HALF_TIME = / ?\((\d{1,3}) ?[-–—−:] ?(\d{1,3})\)$/;
const MONTH_AND_NUMBER = /^(?:\d+[-./ ]+\p{L}{3,9}|\p{L}{3,9}[-./ ]+\d+|\d+\/\d+)$/u;

/** Fewer games than this could all have the higher score first by chance. */
const ENOUGH_SCORES = 5;

const POSTPONED =
  /\b(?:postponed|ppd|pst|suspended|abandoned|p ?- ?p|verlegt|verschoben|aplazado|suspendido)\b/i;
const CANCELLED = /\b(?:cancell?ed|canc|void|abgesagt|cancelado)\b/i;
const TO_COME = /^(?:scheduled|pre|pending|upcoming|not started|ns|timed|tb[acd]|false|no|0)$/i;
const OVER =
  /^(?:|(?:status_)?(?:final|full.?time).*|f(?:\/\w+)?|ft|(?:match )?finished|completed?|played|closed|post|true|yes|1|\d?ot|so|beendet|finalizado)$/i;
const EXTRA_TIME =
  /(?<![a-z])(?:a\.?e\.?t|extra[- _]?time|pens?|penalt(?:y|ies)|pso|n\. ?v|[in]\. ?e|prórroga|penales|penaltis)(?![a-z])|\d ?\(?e\.?t\b|\d ?p\b/i;

function points(text: string) {
  const value = readNumber(text) ?? -1;
  return Number.isInteger(value) && value >= 0 && value <= 999 ? value : undefined;
}

/** Reads the two numbers of `2-1` in written order. A half-time score may follow in brackets. */
function pairIn(text: string) {
  const half = HALF_TIME.exec(text);
  const [, first, second] = PAIR.exec(text.slice(0, half?.index))?.map(Number) ?? [];
  if (first === undefined || second === undefined || /^0\d:\d\d$/.test(text)) return undefined;
  // More goals in the brackets make it a shoot-out.
  return half && (Number(half[1]) > first || Number(half[2]) > second)
    ? undefined
    : { first, second };
}

function whyUnreadable(text: string) {
  // A spreadsheet takes 2:1 for a time of day, and 2-1 for a date.
  const mangled =
    MONTH_AND_NUMBER.test(text) || readDate(text) || /^0?\d:\d\d:00|^0\d:\d\d$/.test(text);
  return mangled
    ? `A spreadsheet turned the score into a date or time, ${quoted(text)}`
    : `${quoted(text)} is not a score, such as 2-1`;
}

type Order = ScheduleOptions['scoreOrder'];

/** American scores put the winner's first, whatever the order of the columns. */
function orderShown(rawGames: readonly RawGame[], ofLayout: Order): Order {
  const pairs = rawGames.flatMap(({ score }) => pairIn(score) ?? []);
  if (pairs.some(({ first, second }) => first < second)) return ofLayout;
  if (rawGames.some(({ winner }) => winner)) return 'winner-first';
  const decided = pairs.filter(({ first, second }) => first > second);
  return decided.length < ENOUGH_SCORES ? ofLayout : undefined;
}

function readPair(raw: RawGame, winner: Winner, order: Order, ask: Ask): [number, number] | string {
  const cells = [raw.homeScore, raw.awayScore];
  if (cells.some((cell) => !EMPTY.test(cell))) {
    if (cells.some((cell) => EMPTY.test(cell))) return 'Only one team has a score';
    const [home, away] = cells.map(points);
    if (home !== undefined && away !== undefined) return [home, away];
    const cell = home === undefined ? raw.homeScore : raw.awayScore;
    return `${quoted(cell)} is not a score from 0 to 999`;
  }
  const { first, second = 0 } = pairIn(raw.score) ?? {};
  if (first === undefined) return whyUnreadable(raw.score);
  if (first === second) return [first, second];
  if (raw.winnerFirst || order === 'winner-first') {
    if (winner !== 'home' && winner !== 'away')
      return `${quoted(raw.score)} has the winner's score first, and the row does not say which team won`;
    return winner === 'home' ? [first, second] : [second, first];
  }
  if (order) return order === 'home-first' ? [first, second] : [second, first];
  ask('scoreOrder', raw.score);
  return `${quoted(raw.score)} could have either team's score first`;
}

/** A game that is level after 90 minutes may still have a winner. */
function contradicts(
  { mayTie, regulation }: RawGame,
  winner: Winner,
  [home, away]: [number, number],
) {
  if (!winner || (home === away && (mayTie ?? regulation))) return false;
  return winner !== outcomeOfScore(home, away);
}

const isClockTime = (score: string, league: ScheduleOptions['league']) =>
  (league === 'soccer' ? /^[12]\d:[0-5]\d$/ : /^[12]?\d:0\d$/).test(score);

/** A team's record has no more games than a season, and in soccer it has three numbers. */
function couldBeRecord({ homeScore, awayScore }: Result, league: ScheduleOptions['league']) {
  return (
    league !== 'soccer' && (homeScore ?? 0) + (awayScore ?? 0) <= (league === 'nfl' ? 21 : 162)
  );
}

/** Returns the row's result, or a message that says why its score was not taken. */
function readResult(
  raw: RawGame,
  winner: Winner,
  answers: ScheduleOptions,
  ask: Ask,
): Result | string {
  const { homeScore, awayScore, score, status, note, time } = raw;
  const remarks = [homeScore, awayScore, score, status].join(' | ').replaceAll('_', ' ');
  // A longer note may tell of a game that was postponed and has since been played.
  const verdict = /^(?:match |game )?(\w+)\.?$/i.exec(note || time)?.[1] ?? '';
  if (CANCELLED.test(`${remarks} ${verdict}`)) return { ...NO_RESULT, status: 'cancelled' };
  const unscored = [homeScore, awayScore, score].every((cell) => EMPTY.test(cell));
  if (POSTPONED.test(`${remarks} ${verdict}`)) return { ...NO_RESULT, status: 'postponed' };
  if (unscored || answers.scores === 'ignore') return NO_RESULT;
  if (TO_COME.test(status.replace(/^status_/i, ''))) return NO_RESULT;

  if (!raw.regulation) {
    if (EXTRA_TIME.test(`${remarks} | ${note}`))
      return 'The score includes extra time, and only the score after 90 minutes counts';
    if (answers.league === 'soccer' && isKnockout(raw))
      return 'A knockout score may include extra time, and the file does not say';
  }
  if (!OVER.test(status) && !EXTRA_TIME.test(status))
    return `The game's status is ${quoted(status)}, so its score may not be final`;
  if (isClockTime(score, answers.league)) return `${quoted(score)} looks like a time of day`;
  const pair = readPair(raw, winner, answers.scoreOrder, ask);
  if (typeof pair === 'string') return pair;
  if (contradicts(raw, winner, pair))
    return `The score does not agree with the winner, ${quoted(raw.winner)}`;
  return { status: 'final', homeScore: pair[0], awayScore: pair[1] };
}

/** Looks over the whole file first, since its scores together can show which comes first. */
export function resultReader(
  rawGames: readonly RawGame[],
  given: ScheduleOptions,
  ofLayout: Order,
  ask: Ask,
  now: Date,
) {
  const answers = { ...given, scoreOrder: given.scoreOrder ?? orderShown(rawGames, ofLayout) };
  return (raw: RawGame, winner: Winner, kickoff: Pick<FileGame, 'gameTime' | 'timeConfirmed'>) => {
    const result = readResult(raw, winner, answers, ask);
    // Noon stands in for a missing time, and the game may have been at any hour of that day.
    const earliest = Date.parse(kickoff.gameTime) - (kickoff.timeConfirmed ? 0 : 12 * HOUR);
    if (typeof result === 'string' || result.status !== 'final') return result;
    if (
      raw.bracketed &&
      couldBeRecord(result, answers.league) &&
      answers.bracketScores !== 'take'
    ) {
      if (answers.bracketScores || earliest > now.getTime()) return NO_RESULT;
      ask('bracketScores', `${raw.away} @ ${raw.home}`);
      return "The numbers in brackets could be a team's record";
    }
    if (earliest <= now.getTime() || answers.earlyScores === 'take') return result;
    const blank = result.homeScore === 0 && result.awayScore === 0;
    if (!blank && !answers.earlyScores) ask('earlyScores', `${raw.away} @ ${raw.home}`);
    return 'It has a score, but has not started';
  };
}

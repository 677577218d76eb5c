import type { FileGame, ScheduleAnswers } from '../../protocol/files.ts';
import { quoted, readNumber } from '../table.ts';
import { MONTHS, readDate } from './date-text.ts';
import type { Ask } from './questions.ts';
import type { Entry } from './source.ts';
import { isKnockout } from './weeks.ts';

export type Result = Pick<FileGame, 'status' | 'homeScore' | 'awayScore'>;

export const NO_RESULT: Result = { status: 'scheduled', homeScore: null, awayScore: null };

const EMPTY = /^(?:[-–—: ]*|n\/?a|#n\/a|nan|null|none|tb[acd]|vs?\.?)$/i;
const PAIR = /^'?(\d{1,3}) ?[-–—−:] ?(\d{1,3})(?: ?\(?(?:\d?ot|so|ft|final)\)?)?$/i;
const MONTH = `(?:${MONTHS.join('|')})[a-z]*`;
const SHORT_DATE = new RegExp(`^(?:\\d+[-./ ]+${MONTH}|${MONTH}[-./ ]+\\d+|\\d+/\\d+)$`, 'i');

const POSTPONED = /\b(?:postponed|ppd|pst|suspended|abandoned|p ?- ?p)\b/i;
const CANCELLED = /\b(?:cancell?ed|canc|void)\b/i;
const TO_COME = /^(?:scheduled|pre|pending|upcoming|not started|ns|timed|tb[acd]|false|no|0)$/i;
const OVER =
  /^(?:|(?:status_)?(?:final|full.?time).*|f(?:\/\w+)?|ft|(?:match )?finished|completed?|played|closed|post|true|yes|1|\d?ot)$/i;
const EXTRA_TIME =
  /(?<![a-z])(?:a\.?e\.?t|extra[- _]?time|pens?|penalt(?:y|ies)|pso)(?![a-z])|\d ?\(?e\.?t\b|\d ?p\b/i;

function points(text: string) {
  const value = readNumber(text) ?? -1;
  return Number.isInteger(value) && value >= 0 && value <= 999 ? value : undefined;
}

function whyUnreadable(text: string) {
  // A spreadsheet takes 2:1 for a time of day, and 2-1 for a date.
  const mangled = SHORT_DATE.test(text) || readDate(text) || /^0?\d:\d\d:00|^0\d:\d\d$/.test(text);
  if (mangled) return `A spreadsheet turned the score into a date or time, ${quoted(text)}`;
  return PAIR.test(text) ? undefined : `${quoted(text)} is not a score, such as 2-1`;
}

function readPair(entry: Entry, answers: ScheduleAnswers, ask: Ask): [number, number] | string {
  const cells = [entry.homeScore, entry.awayScore];
  if (cells.some((cell) => !EMPTY.test(cell))) {
    if (cells.some((cell) => EMPTY.test(cell))) return 'Only one team has a score';
    const [home, away] = cells.map(points);
    if (home !== undefined && away !== undefined) return [home, away];
    const cell = home === undefined ? entry.homeScore : entry.awayScore;
    return `${quoted(cell)} is not a score from 0 to 999`;
  }
  const fault = whyUnreadable(entry.score);
  if (fault) return fault;
  const [, first = 0, second = 0] = PAIR.exec(entry.score)?.map(Number) ?? [];
  if (answers.scoreOrder === 'away-first') return [second, first];
  if (answers.scoreOrder || first === second) return [first, second];
  ask('scoreOrder', entry.score);
  return `${quoted(entry.score)} could have either team's score first`;
}

/** The row's result, or a sentence saying why the score that it seems to hold was not taken. */
export function readResult(entry: Entry, answers: ScheduleAnswers, ask: Ask): Result | string {
  const { homeScore, awayScore, score, status, note, time } = entry;
  const remarks = [homeScore, awayScore, score, status].join(' | ').replaceAll('_', ' ');
  if (CANCELLED.test(remarks)) return { ...NO_RESULT, status: 'cancelled' };
  const unscored = [homeScore, awayScore, score].every((cell) => EMPTY.test(cell));
  // A note may tell of a game that was postponed and has since been played.
  const off = POSTPONED.test(remarks) || /^(?:postponed|ppd|abandoned)\.?$/i.test(note || time);
  if (off) return { ...NO_RESULT, status: 'postponed' };
  if (unscored || TO_COME.test(status.replace(/^status_/i, ''))) return NO_RESULT;

  if (!entry.regulation) {
    if (EXTRA_TIME.test(`${remarks} | ${note}`))
      return 'The score includes extra time, and only the score after 90 minutes counts';
    if (answers.league === 'soccer' && isKnockout(entry))
      return 'A knockout score may include extra time, and the file does not say';
  }
  if (!OVER.test(status) && !EXTRA_TIME.test(status))
    return `The game's status is ${quoted(status)}, so its score may not be final`;
  const pair = readPair(entry, answers, ask);
  if (typeof pair === 'string') return pair;
  return { status: 'final', homeScore: pair[0], awayScore: pair[1] };
}

import { quoted } from '../cells.ts';
import { RECORD, withoutRemark } from '../team-text.ts';

const AT = /^(?<away>.+?)(?: ?@ ?| at )(?<home>.+)$/i;
const VERSUS = /^(?<home>.+?) (?:vs?\.?|versus|gegen|contra) (?<away>.+)$/i;
const SCORED = /^(?<home>.+?) \(?(?<score>\d{1,3} ?[-–:x×] ?\d{1,3})\)? (?<away>.+)$/;
const CROSSED = /^(?<home>.+?) [xX×] (?<away>.+)$/;
const DASHED = /^(?<home>.+?) [-–—] (?<away>.+)$/;

const PICTURES =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Variation_Selector}\u{e0020}-\u{e007f}]/gu;
const LEADING = /^(?:\[[^\]]*\]|[^:]*[^\d:]:|[^:]*\d:(?= \D)) */;
// A competition or a venue may follow the second team.
const TRAILING = / (?:[-–—|@] |at |\[).*$/;
const LAST_SCORE = / [[(](\d{1,3} ?[-–:] ?\d{1,3})[\])]$/;
const OWN_SCORE = /^(.*\S) (0|[1-9]\d{0,2})$/;

/** `7:15 AM`, `18:30` and `10-05` are a time or a date, and no score. */
const NO_SCORE =
  /\d:\d\d ?(?:[ap]\.?m|uhr|h|utc|gmt|[ecmp][sd]?t)\b|\d:(?:0\d|15|30|45)\b|\b0\d[-–]|\d[-–]0\d/i;
const UNFINISHED =
  /\b(?:live|in progress|half.?time|ht|q[1-4]|(?:1st|2nd|3rd|4th)(?: \w+)?)(?=[\]):]|$)/i;

export const notAGame = (title: string) => `${quoted(title)} is not a game, such as Bears @ Lions`;

/** `Jets 17` and `Bills 24`. Not `Hannover 96` and `Darmstadt 98`, nor `Team 1` and `Team 2`. */
function ownScores(teams: string[], title: string) {
  const [one, other] = teams.map((team) => OWN_SCORE.exec(team));
  if (!one || !other || one[1] === other[1]) return undefined;
  const founded = [one, other].every(([, , number = '']) => /^9\d$/.test(number));
  if (founded && !/\b(?:final|ft)\b/i.test(title)) return undefined;
  return { home: one[1], away: other[1], homeScore: one[2], awayScore: other[2] };
}

/** Reads `Away @ Home`, `Home vs Away`, `Home x Away` or `Home - Away`, with or without a score. */
export function readMatchup(title: string) {
  const text = title.replace(PICTURES, '').trim();
  const last = LAST_SCORE.exec(text);
  const before = text.slice(0, last?.index);
  const body = before.replace(LEADING, '');
  const pattern = [VERSUS, AT, SCORED, CROSSED, DASHED].find(
    (each) => each.test(body) && !(each === SCORED && NO_SCORE.test(body)),
  );
  const { home, away, score } = pattern?.exec(body)?.groups ?? {};
  if (!home || !away) return undefined;

  // Where the first team has its record in brackets, so has the second.
  const closing = RECORD.test(pattern === AT ? away : home) ? undefined : last?.[1];
  const scores = (score ?? closing)?.split(/ ?[-–:x×] ?/) ?? [];
  const [homeScore = '', awayScore = ''] = pattern === AT ? scores.toReversed() : scores;
  const teams = [home, away].map((team) => withoutRemark(team.replace(TRAILING, '')).trim());
  const own = scores.length === 0 ? ownScores(teams, title) : undefined;
  return {
    home: own?.home ?? teams[0] ?? '',
    away: own?.away ?? teams[1] ?? '',
    homeScore: own?.homeScore ?? homeScore,
    awayScore: own?.awayScore ?? awayScore,
    progress: UNFINISHED.exec(title)?.[0] ?? '',
  };
}

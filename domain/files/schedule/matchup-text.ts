import { quoted } from '../cells.ts';
import { RECORD, withoutRemark } from '../team-text.ts';

const AT = /^(?<away>.+?)(?: ?@ ?| at )(?<home>.+)$/i;
const VERSUS = /^(?<home>.+?) (?:vs?\.?|versus|gegen|contra) (?<away>.+)$/i;
const SCORED =
  /^(?<home>.+?) (?<score>\(\d{1,3} ?[-–:] ?\d{1,3}\)|\d{1,3} ?[-–:x×] ?\d{1,3}) (?<away>.+)$/;
const CROSSED = /^(?<home>.+?) [xX×] (?<away>.+)$/;
const DASHED = /^(?<home>.+?) [-–—:] (?<away>.+)$/;

const PICTURES =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Variation_Selector}\u{e0020}-\u{e007f}]/gu;
const LEADING = /^(?:\[[^\]]*\]|[^:(]*[^\d:( ]:|[^:(]*\d:(?= (?!\d+\b))|[WL] \d+-\d+ (?=\D)) */;
// A competition, a venue or a time may follow the second team.
const TRAILING = /(?: (?:[-–—|@] |at |\[|\d\d?:\d\d\b)|, ).*$/;
const LAST_SCORE = /(?<!game \d) [[(](\d{1,3} ?[-–:] ?\d{1,3})[\])]$/i;
const SHOOT_OUT = / \(\d\d?\) ([-–x×]) \(\d\d?\) /;
const OWN_SCORE = /^(.*\S) (0|[1-9]\d{0,2})$/;

/** `7:15 AM`, `18:30` and `10-05` are a time or a date, and no score. */
const NO_SCORE =
  /\d:\d\d ?(?:[ap]\.?m|uhr|h|utc|gmt|[ecmp][sd]?t)\b|\d:(?:0\d|15|30|45)\b|\b0\d[-–]|\d[-–]0\d/i;
const UNFINISHED =
  /\b(?:live|in progress|half.?time|ht|q[1-4]|(?:1st|2nd|3rd|4th)(?: \w+)?)(?=[\]):]|$)/i;
const FINAL = /\b(?:final|ft)\b/i;

export const notAGame = (title: string) => `${quoted(title)} is not a game, such as Bears @ Lions`;

/** Reads `Jets 17` and `Bills 24`. `Hannover 96`, `Darmstadt 98` and `Team 1` hold no score. */
function ownScores(home: string, away: string, saysFinal = false) {
  const [, homeName = '', homeScore = ''] = OWN_SCORE.exec(home) ?? [];
  const [, awayName = '', awayScore = ''] = OWN_SCORE.exec(away) ?? [];
  if (!homeName || !awayName || homeName === awayName) return undefined;
  if (!saysFinal && [homeScore, awayScore].every((number) => /^9\d$/.test(number)))
    return undefined;
  return { home: homeName, away: awayName, homeScore, awayScore };
}

/** With two records in a title, neither is a score. The first may be all that parts the teams. */
function withoutRecords(text: string) {
  const [first = '', second, ...rest] = text.split(RECORD);
  if (second === undefined || rest.length === 0) return text;
  const parted = /^ ?(?:[-–—@x×]|vs?\.?|versus|at) /i.test(second);
  return `${first}${parted ? '' : ' vs'}${second}${rest.join('')}`;
}

const patternOf = (text: string, patterns: RegExp[]) =>
  patterns.find((each) => each.test(text) && !(each === SCORED && NO_SCORE.test(text)));

/** A title may name a competition too, as `NHL - Bruins @ Senators` does. */
function gameIn(text: string) {
  const sections = text.split(' | ');
  const parts = sections.flatMap((section) => section.split(/(?<!\d) [-–—] | [-–—] (?!\d)/));
  for (const [candidates, patterns] of [
    [parts, [VERSUS, AT, SCORED, CROSSED]],
    [sections, [DASHED]],
  ] as const) {
    for (const candidate of candidates) {
      const body = candidate.replace(LEADING, '');
      const pattern = patternOf(body, [...patterns]);
      const { home, away, score } = pattern?.exec(body)?.groups ?? {};
      if (home && away) return { home, away, score, awayFirst: pattern === AT };
    }
  }
  return undefined;
}

/** Reads `Away @ Home`, `Home vs Away`, `Home x Away` or `Home - Away`, with or without a score. */
export function readMatchup(title: string) {
  const text = withoutRecords(title.replace(PICTURES, '').trim())
    .replace(SHOOT_OUT, ' $1 ')
    .replace(/(?<= \d{1,3}) vs? (?=\d{1,3} )/, '-');
  const last = LAST_SCORE.exec(text);
  const game = gameIn(text.slice(0, last?.index));
  if (!game) return undefined;

  const closing = last?.[1] && !NO_SCORE.test(last[1]) ? `(${last[1]})` : undefined;
  const score = game.score ?? closing ?? '';
  const scores = score.match(/\d+/g) ?? [];
  const [homeScore = '', awayScore = ''] = game.awayFirst ? scores.toReversed() : scores;
  const [home = '', away = ''] = [game.home, game.away].map((team) =>
    withoutRemark(team).replace(TRAILING, '').trim(),
  );
  return {
    ...((!score && ownScores(home, away, FINAL.test(title))) || {
      home,
      away,
      homeScore,
      awayScore,
    }),
    bracketed: /^\(\d+ ?[-–]/.test(score) && !FINAL.test(title),
    progress: SHOOT_OUT.test(title) ? 'penalties' : (UNFINISHED.exec(title)?.[0] ?? ''),
  };
}

const NAMED_SCORES =
  /^(.+?) (\d{1,3})(?:, |(?!.*,)(?<!no\. \d+) )(.+?) (\d{1,3})(?: \(?(?:F\/)?\d?OT\)?)?$/i;
const NAMED_WINNER =
  /^(.*?\p{L}.*?)(?: won| wins?)?,? (\d{1,3}) ?[-–] ?(\d{1,3})(?: \(?\d?OT\)?)?$/u;

/** Reads who is named in `DET 24, CHI 17`, `Lions 24-17` or `W 24-17`, higher score first. */
export function readVerdict(cell: string) {
  const [, one, first, other, second] = NAMED_SCORES.exec(cell) ?? [];
  const [, named, ...pair] = NAMED_WINNER.exec(cell) ?? [];
  const both = one && other && /\p{L}/u.test(one) && /\p{L}{2}/u.test(other) && !named;
  const scores = (both ? [first, second] : pair).map(Number);
  const [high = 0, low = 0] = scores.toSorted((a, b) => b - a);
  const [winner, loser] = both ? (scores[0] === high ? [one, other] : [other, one]) : [named];
  return winner ? { winner, loser, score: `${high}-${low}` } : undefined;
}

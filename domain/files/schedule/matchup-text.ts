import { quoted } from '../table.ts';

const AT = /^(?<away>.+?)(?: ?@ ?| at )(?<home>.+)$/i;
const VERSUS = /^(?<home>.+?) (?:vs?\.?|versus) (?<away>.+)$/i;
const SCORED = /^(?<home>.+?) \(?(?<score>\d{1,3} ?[-–:] ?\d{1,3})\)? (?<away>.+)$/;
const DASHED = /^(?<home>.+?) [-–—] (?<away>.+)$/;

const PICTURES = /[\p{Extended_Pictographic}\p{Regional_Indicator}\ufe0f]/gu;
const LEADING = /^(?:\[[^\]]*\]|[^:]*[^\d:]:|[^:]*\d:(?= \D)) */;
// A competition, a venue or a score may follow the second team. "Miami (OH)" is a name.
const TRAILING = / (?:[-–—|@] |at |\[|\((?![A-Z]{2}\))).*$/;

export const notAGame = (title: string) => `${quoted(title)} is not a game, such as Bears @ Lions`;

/** Reads `Away @ Home`, `Home vs Away`, `Home 2-1 Away` or `Home - Away`. */
export function readMatchup(title: string) {
  const text = title.replace(PICTURES, '').trim();
  const trailingScore = / [[(](\d{1,3} ?[-–:] ?\d{1,3})[\])]$/.exec(text);
  const body = text.slice(0, trailingScore?.index).replace(LEADING, '');
  const pattern = [VERSUS, AT, SCORED, DASHED].find((each) => each.test(body));
  const { home, away, score = trailingScore?.[1] } = pattern?.exec(body)?.groups ?? {};
  if (!home || !away) return undefined;
  const scores = score?.split(/ ?[-–:] ?/) ?? [];
  const [homeScore = '', awayScore = ''] = pattern === AT ? scores.toReversed() : scores;
  const name = (team: string) => team.replace(TRAILING, '').trim();
  return { home: name(home), away: name(away), homeScore, awayScore };
}

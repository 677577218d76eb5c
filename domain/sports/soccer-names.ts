import { foldName } from '../text.ts';

/** Drops accents, punctuation and a club's initials, which sources disagree on. */
const plain = (name: string) =>
  foldName(name)
    .normalize('NFD')
    .replace(/[\p{M}.'’]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !['', 'fc', 'afc', 'cf', 'and'].includes(word))
    .map((word) => (word === 'utd' ? 'united' : word))
    .join(' ');

const bySpelling = (rows: [name: string, ...others: string[]][]) =>
  new Map(rows.flatMap((row) => row.map((spelling) => [plain(spelling), row[0]] as const)));

// These are the Premier League's clubs of recent seasons, each first as ESPN writes it.
const CLUBS = bySpelling([
  ['AFC Bournemouth'],
  ['Arsenal'],
  ['Aston Villa', 'Villa'],
  ['Brentford'],
  ['Brighton & Hove Albion', 'Brighton'],
  ['Burnley'],
  ['Chelsea'],
  ['Coventry City', 'Coventry'],
  ['Crystal Palace', 'Palace'],
  ['Everton'],
  ['Fulham'],
  ['Hull City', 'Hull'],
  ['Ipswich Town', 'Ipswich'],
  ['Leeds United', 'Leeds'],
  ['Leicester City', 'Leicester'],
  ['Liverpool'],
  ['Luton Town', 'Luton'],
  ['Manchester City', 'Man City'],
  ['Manchester United', 'Man United'],
  ['Newcastle United', 'Newcastle'],
  ['Nottingham Forest', "Nott'm Forest", "Nott'ham Forest", 'Forest'],
  ['Sheffield United', 'Sheff United'],
  ['Southampton'],
  ['Sunderland'],
  ['Tottenham Hotspur', 'Tottenham', 'Spurs'],
  ['West Ham United', 'West Ham'],
  ['Wolverhampton Wanderers', 'Wolverhampton', 'Wolves'],
]);

const NATIONS = bySpelling([
  ['Cape Verde', 'Cape Verde Islands', 'Cabo Verde'],
  ['Congo DR', 'DR Congo'],
  ['Czechia', 'Czech Republic'],
  ['Iran', 'IR Iran'],
  ['Ivory Coast', "Côte d'Ivoire"],
  ['South Korea', 'Korea Republic'],
  ['Türkiye', 'Turkey'],
  ['United States', 'USA'],
]);

export const CLUB_NAMES = [...new Set(CLUBS.values())];

export const findClub = (spelling: string) => CLUBS.get(plain(spelling));

/** All the spellings of one club or national side share a key. */
export function soccerKey(spelling: string) {
  const key = plain(spelling);
  return plain(CLUBS.get(key) ?? NATIONS.get(key) ?? spelling) || foldName(spelling);
}

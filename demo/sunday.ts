export const SEASON = 2025;
export const WEEK = 14;
export const SLOTS = ['Early games', 'Late games', 'Sunday night'] as const;

type Slot = (typeof SLOTS)[number];
type Game = [away: string, awayScore: number, home: string, homeScore: number, slot: Slot];

/** These are the games of 7 December 2025, from the nflverse project. */
export const SUNDAY: Game[] = [
  ['SEA', 37, 'ATL', 9, 'Early games'],
  ['PIT', 27, 'BAL', 22, 'Early games'],
  ['TEN', 31, 'CLE', 29, 'Early games'],
  ['CHI', 21, 'GB', 28, 'Late games'],
  ['IND', 19, 'JAX', 36, 'Early games'],
  ['WAS', 0, 'MIN', 31, 'Early games'],
  ['MIA', 34, 'NYJ', 10, 'Early games'],
  ['NO', 24, 'TB', 20, 'Early games'],
  ['DEN', 24, 'LV', 17, 'Late games'],
  ['LA', 45, 'ARI', 17, 'Late games'],
  ['CIN', 34, 'BUF', 39, 'Early games'],
  ['HOU', 20, 'KC', 10, 'Sunday night'],
];

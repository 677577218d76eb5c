import type { Team } from './teams.ts';

// Codes and colours are facts from the nflverse project's team table.
const TEAMS: [code: string, city: string, nickname: string, color: string][] = [
  ['ARI', 'Arizona', 'Cardinals', '#97233f'],
  ['ATL', 'Atlanta', 'Falcons', '#a71930'],
  ['BAL', 'Baltimore', 'Ravens', '#241773'],
  ['BUF', 'Buffalo', 'Bills', '#00338d'],
  ['CAR', 'Carolina', 'Panthers', '#0085ca'],
  ['CHI', 'Chicago', 'Bears', '#0b162a'],
  ['CIN', 'Cincinnati', 'Bengals', '#fb4f14'],
  ['CLE', 'Cleveland', 'Browns', '#ff3c00'],
  ['DAL', 'Dallas', 'Cowboys', '#002244'],
  ['DEN', 'Denver', 'Broncos', '#002244'],
  ['DET', 'Detroit', 'Lions', '#0076b6'],
  ['GB', 'Green Bay', 'Packers', '#203731'],
  ['HOU', 'Houston', 'Texans', '#03202f'],
  ['IND', 'Indianapolis', 'Colts', '#002c5f'],
  ['JAX', 'Jacksonville', 'Jaguars', '#006778'],
  ['KC', 'Kansas City', 'Chiefs', '#e31837'],
  ['LA', 'Los Angeles', 'Rams', '#003594'],
  ['LAC', 'Los Angeles', 'Chargers', '#007bc7'],
  ['LV', 'Las Vegas', 'Raiders', '#000000'],
  ['MIA', 'Miami', 'Dolphins', '#008e97'],
  ['MIN', 'Minnesota', 'Vikings', '#4f2683'],
  ['NE', 'New England', 'Patriots', '#002244'],
  ['NO', 'New Orleans', 'Saints', '#d3bc8d'],
  ['NYG', 'New York', 'Giants', '#0b2265'],
  ['NYJ', 'New York', 'Jets', '#003f2d'],
  ['PHI', 'Philadelphia', 'Eagles', '#004c54'],
  ['PIT', 'Pittsburgh', 'Steelers', '#000000'],
  ['SEA', 'Seattle', 'Seahawks', '#002244'],
  ['SF', 'San Francisco', '49ers', '#aa0000'],
  ['TB', 'Tampa Bay', 'Buccaneers', '#a71930'],
  ['TEN', 'Tennessee', 'Titans', '#4495d2'],
  ['WAS', 'Washington', 'Commanders', '#5a1414'],
];

const OTHER_CODES: Record<string, string[]> = {
  ARI: ['ARZ'],
  GB: ['GNB'],
  JAX: ['JAC'],
  KC: ['KAN'],
  LA: ['LAR'],
  LV: ['LVR'],
  NE: ['NWE'],
  NO: ['NOR'],
  SF: ['SFO'],
  TB: ['TAM'],
  WAS: ['WSH'],
};

export const NFL_TEAMS: Team[] = TEAMS.map(([code, city, nickname, color]) => ({
  code,
  name: `${city} ${nickname}`,
  nickname,
  color,
  aliases: OTHER_CODES[code] ?? [],
}));

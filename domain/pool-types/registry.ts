import { bowlPickem } from './bowl-pickem.ts';
import { cfbSeason } from './cfb-season.ts';
import { cfpBracket } from './cfp-bracket.ts';
import { footballMadness } from './football-madness.ts';
import { marchMadness } from './march-madness.ts';
import { mlbPlayoffPoints } from './mlb-playoff-points.ts';
import { mlbSeason } from './mlb-season.ts';
import { nbaBracket } from './nba-bracket.ts';
import { nbaPickem } from './nba-pickem.ts';
import { nbaPoints } from './nba-points.ts';
import { nflBracket } from './nfl-bracket.ts';
import { nflFantasy } from './nfl-fantasy.ts';
import { nflPickem } from './nfl-pickem.ts';
import { nflPlayoffs } from './nfl-playoffs.ts';
import type { PoolType } from './pool-type.ts';
import { propSheet } from './prop-sheet.ts';
import { randomSportsPickem } from './random-sports-pickem.ts';
import { soccerPickem } from './soccer-pickem.ts';
import { footballSquares } from './squares.ts';
import { survivor } from './survivor.ts';

export const POOL_TYPES = {
  'nfl-pickem': nflPickem,
  survivor,
  'nfl-fantasy': nflFantasy,
  'nba-pickem': nbaPickem,
  'nba-bracket': nbaBracket,
  'march-madness': marchMadness,
  'mlb-season': mlbSeason,
  'cfb-season': cfbSeason,
  'nba-points': nbaPoints,
  'random-sports-pickem': randomSportsPickem,
  'football-madness': footballMadness,
  'soccer-pickem': soccerPickem,
  'mlb-playoff-points': mlbPlayoffPoints,
  'nfl-playoffs': nflPlayoffs,
  'bowl-pickem': bowlPickem,
  'nfl-bracket': nflBracket,
  'cfp-bracket': cfpBracket,
  squares: footballSquares,
  'prop-sheet': propSheet,
} satisfies Record<string, PoolType>;

export type PoolTypeId = keyof typeof POOL_TYPES;

export const POOL_TYPE_IDS = Object.keys(POOL_TYPES) as [PoolTypeId, ...PoolTypeId[]];

export const DEFAULT_POOL_TYPE: PoolTypeId = 'nfl-pickem';

export function typeOf({ poolType }: { poolType: string }): PoolType {
  const type = POOL_TYPES[poolType as PoolTypeId] as PoolType | undefined;
  if (!type) throw new Error(`No pool type is registered as ${poolType}`);
  return type;
}

export const hasSquares = (pool: { poolType: string }) => typeOf(pool).mechanic === 'squares';

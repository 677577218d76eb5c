import type { PoolType } from './pool-type.ts';

export const footballSquares: PoolType = {
  name: 'Squares',
  family: 'Squares Pool',
  summary:
    "Take squares on a 10 by 10 grid. The last digits of the score pick each quarter's winner.",
  mechanic: 'squares',
  tournament: 'nfl',
  postseasonOf: 'nfl',
  gameWeek: 'One Game',
};

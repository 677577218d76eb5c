import type { PoolType } from './pool-type.ts';

export const survivor: PoolType = {
  name: 'NFL Survivor',
  family: 'Survivor Pool',
  summary: 'Pick one team to win each week, and each team only once. Lose and you are out.',
  mechanic: 'elimination',
  sport: 'NFL Survivor',
  league: 'nfl',
  defaultLastWeek: 18,
  deadlineLabel: 'Week Pick Deadline',
};

import type { PoolType } from './pool-type.ts';

export const bowlPickem: PoolType = {
  name: "Bowl Pick 'Em",
  summary: 'Pick the winner of every bowl game. Each locks at its own kickoff.',
  mechanic: 'winner-pick',
  competition: 'college-football',
  gameWeek: 'Bowls',
  needsGames: true,
  offersTiebreaker: true,
  neutralSites: true,
  rounds: [{ name: 'Bowls', multiplier: 1, games: null }],
  scoringDefaults: { confidence: true },
};

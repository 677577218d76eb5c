import { countingGames } from '#domain/pools/games.ts';
import type { PoolState } from '#web/live/hooks.ts';

export const isComplete = ({ board }: PoolState, game: { id: string }) =>
  (board as { completeGames: string[] }).completeGames.includes(game.id);

export const lineupSlots = (state: PoolState) =>
  countingGames(state.pool, state.games).map((game) => ({
    key: game.id,
    week: game.week,
    decided: game.status === 'void' || isComplete(state, game),
  }));

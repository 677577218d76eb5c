import { countingGames } from '#domain/pools/games.ts';
import type { PoolState } from '#web/live/hooks.ts';

export const boardIn = ({ board }: PoolState) =>
  board as { completeGames: string[]; rosterVersion: string | null };

export const isComplete = (state: PoolState, game: { id: string }) =>
  boardIn(state).completeGames.includes(game.id);

export const lineupSlots = (state: PoolState) =>
  countingGames(state.pool, state.games).map((game) => ({
    key: game.id,
    week: game.week,
    decided: game.status === 'void' || isComplete(state, game),
  }));

import { createElement } from 'react';
import { groupBy, sum } from '#domain/collections.ts';
import { rightPick } from '#domain/mechanics/winner-pick/scoring.ts';
import type { WinnerPickView } from '#domain/mechanics/winner-pick/sheet.ts';
import { countingGames } from '#domain/pools/games.ts';
import { multiplierOf } from '#domain/pools/rounds.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { lazyPart } from '#web/ui/later.tsx';
import {
  PICK_EM_HELP,
  pointStats,
  scoringGames,
  winningIf,
  type MechanicScreens,
} from '../screens.ts';

const DueMatchups = lazyPart(() => import('./DueMatchups.tsx'));

function mostPoints(state: PoolState) {
  const { pool, games } = state;
  if (!pool.scoringRules.confidence) return scoringGames(state);
  const weeks = [...groupBy(countingGames(pool, games), ({ week }) => week)];
  return sum(
    weeks.map(([week, { length }]) => (multiplierOf(pool, week) * length * (length + 1)) / 2),
  );
}

export const winnerPickScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  recaps: true,
  // Only a pool with seeds has a board, so no other fetches its script.
  Board: ({ state }) => (state.board ? createElement(DueMatchups, { state }) : null),
  resultsHelp: PICK_EM_HELP,
  countsWays: 'week',
  judgeLivePick(pick, game) {
    const ahead = rightPick(game);
    return winningIf((pick as WinnerPickView).outcome === ahead, ahead ?? 'draw');
  },
  stats: (state) => pointStats(state, mostPoints(state)),
};

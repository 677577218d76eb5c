import { groupBy, sum } from '#domain/collections.ts';
import { rightPick } from '#domain/mechanics/winner-pick/scoring.ts';
import type { WinnerPickView } from '#domain/mechanics/winner-pick/sheet.ts';
import { countingGames } from '#domain/pools/games.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { lazyPart } from '#web/ui/later.tsx';
import {
  PICK_EM_HELP,
  pointStats,
  scoringGames,
  winningIf,
  type MechanicScreens,
} from '../screens.ts';

function mostPoints(state: PoolState) {
  const { pool, games } = state;
  if (!pool.scoringRules.confidence) return scoringGames(state);
  const weeks = [...groupBy(countingGames(pool, games), ({ week }) => week).values()];
  return sum(weeks.map(({ length }) => (length * (length + 1)) / 2));
}

export const winnerPickScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  resultsHelp: PICK_EM_HELP,
  judgeLivePick(pick, game) {
    const ahead = rightPick(game);
    return winningIf((pick as WinnerPickView).outcome === ahead, ahead ?? 'draw');
  },
  stats: (state) => pointStats(state, mostPoints(state)),
};

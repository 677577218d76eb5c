import {
  gradePrediction,
  tiersOf,
  type Prediction,
} from '#domain/mechanics/score-prediction/scoring.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { lazyPart } from '#web/ui/later.tsx';
import {
  PICK_EM_HELP,
  pointStats,
  scoringGames,
  winningIf,
  type MechanicScreens,
} from '../screens.ts';

export const scorePredictionScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  recaps: true,
  resultsHelp: {
    ...PICK_EM_HELP,
    steps: [
      'Enter the score of each game that has finished.',
      'With the tiebreaker game, enter its answer.',
    ],
  },
  gridCell(pick) {
    const scores = [Number(pick.predictedAwayScore), Number(pick.predictedHomeScore)];
    return [String(pick.teamPick), `${Math.max(...scores)}–${Math.min(...scores)}`];
  },
  judgeLivePick(pick, game, pool) {
    const { points, hit } = gradePrediction(pick as PickView & Prediction, game, pool);
    return hit ? ['Exact', 'green'] : winningIf(points > 0, null);
  },
  stats: (state) => pointStats(state, scoringGames(state) * tiersOf(state.pool).exact),
};

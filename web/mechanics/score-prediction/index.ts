import { lazy } from 'react';
import { tiersOf } from '#domain/mechanics/score-prediction/scoring.ts';
import {
  gameSlots,
  PICK_EM_HELP,
  pointStats,
  scoringGames,
  type MechanicScreens,
} from '../screens.ts';

export const scorePredictionScreens: MechanicScreens = {
  PickPanel: lazy(() => import('./PickPanel.tsx')),
  ResultsForm: lazy(() => import('./ResultsForm.tsx')),
  help: {
    ...PICK_EM_HELP,
    steps: [
      'Enter the score of each game that has finished.',
      'With the tiebreaker game, enter its answer.',
    ],
  },
  slots: gameSlots,
  stats: (state) => pointStats(state, scoringGames(state) * tiersOf(state.pool).exact),
};

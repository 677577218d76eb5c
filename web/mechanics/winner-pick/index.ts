import { lazy } from 'react';
import {
  gameSlots,
  PICK_EM_HELP,
  pointStats,
  scoringGames,
  type MechanicScreens,
} from '../screens.ts';

export const winnerPickScreens: MechanicScreens = {
  PickPanel: lazy(() => import('./PickPanel.tsx')),
  ResultsForm: lazy(() => import('./ResultsForm.tsx')),
  help: PICK_EM_HELP,
  slots: gameSlots,
  stats: (state) => pointStats(state, scoringGames(state)),
};

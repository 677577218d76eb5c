import { lazy } from 'react';
import { topScore, type MechanicScreens } from '../screens.ts';
import { lineupSlots } from './board.ts';

export const lineupScreens: MechanicScreens = {
  PickPanel: lazy(() => import('./PickPanel.tsx')),
  ResultsForm: lazy(() => import('./ResultsForm.tsx')),
  MemberPicks: lazy(() => import('./MemberPicks.tsx')),
  help: {
    steps: [
      "Import the week's statistics, or type a player's line.",
      'Mark each game complete once all its statistics are in.',
    ],
    note: 'Points follow the statistics at once. Play is over when every game is complete or void.',
  },
  slots: lineupSlots,
  stats: topScore,
};

import type { Records } from '#domain/mechanics/team-wins/scoring.ts';
import { lazyPart } from '#web/ui/later.tsx';
import { boardIn, onlySlot } from '../one-sheet/board.ts';
import type { MechanicScreens } from '../screens.ts';

export const teamWinsScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  Board: lazyPart(() => import('./Board.tsx')),
  MemberPicks: lazyPart(() => import('./MemberPicks.tsx')),
  previewsByEntrant: true,
  resultsHelp: {
    steps: [
      "Type or import each team's record so far, as often as you like.",
      'After the last game, mark the season final.',
    ],
    note: 'Standings follow the records at once. Prizes wait until the season is marked final.',
  },
  slots: (state) => onlySlot(state, boardIn<object, Records>(state)?.results.final ?? false),
};

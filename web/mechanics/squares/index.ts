import { onlySlot } from '#web/mechanics/one-sheet/board.ts';
import type { MechanicScreens } from '#web/mechanics/screens.ts';
import { lazyPart } from '#web/ui/later.tsx';

export const squaresScreens: MechanicScreens = {
  boardIsAll: true,
  PickPanel: () => null,
  Board: lazyPart(() => import('./Board.tsx')),
  Prizes: lazyPart(() => import('./Prizes.tsx')),
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  previewsByEntrant: true,
  resultsHelp: {
    steps: [
      'Enter the score as it stands at the end of each period.',
      'The final score includes any overtime.',
    ],
    note: 'Each period is paid by itself, and then stays paid.',
  },
  slots: (state) => onlySlot(state, state.pool.status === 'completed'),
  stats: () => ({}),
};

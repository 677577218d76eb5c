import { formatOf, perfectScore } from '#domain/mechanics/bracket/formats.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { lazyPart } from '#web/ui/later.tsx';
import { onlySlot } from '../one-sheet/board.ts';
import { pointStats, type MechanicScreens } from '../screens.ts';

export const bracketScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  Board: lazyPart(() => import('./Board.tsx')),
  MemberPicks: lazyPart(() => import('./MemberPicks.tsx')),
  previewsByEntrant: true,
  countsWays: 'pool',
  resultsHelp: {
    steps: [
      'Choose the winner of each game that has finished.',
      'With the final, enter its total points.',
    ],
    note: 'Changing a winner takes back the later results that relied on it. Play is over when there is a champion.',
  },
  slots: (state) => onlySlot(state, state.pool.status === 'completed'),
  stats: (state) =>
    pointStats(state, perfectScore(formatOf(typeOf(state.pool), state.pool.scoringRules))),
};

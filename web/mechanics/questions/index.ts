import { sum } from '#domain/collections.ts';
import type { Question, Verdicts } from '#domain/mechanics/questions/questions.ts';
import { boardIn, onlySlot } from '#web/mechanics/one-sheet/board.ts';
import { pointStats, type MechanicScreens } from '#web/mechanics/screens.ts';
import { lazyPart } from '#web/ui/later.tsx';

export const questionScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  Board: lazyPart(() => import('./Board.tsx')),
  MemberPicks: lazyPart(() => import('./MemberPicks.tsx')),
  previewsByEntrant: true,
  resultsHelp: {
    steps: [
      'Mark the right answers to each question that is settled.',
      'Void a question that cannot be settled.',
    ],
    note: 'The table follows each result at once. Play is over when every question has one.',
  },
  slots: (state) => onlySlot(state, state.pool.status === 'completed'),
  stats: (state) =>
    pointStats(
      state,
      sum(boardIn<Question, Verdicts>(state)?.teams.map(({ points }) => points) ?? []),
    ),
};

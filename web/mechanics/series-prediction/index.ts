import { sum } from '#domain/collections.ts';
import { lazyPart } from '#web/ui/later.tsx';
import { pointStats, type MechanicScreens } from '../screens.ts';
import { seriesIn } from './board.ts';

export const seriesScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  recaps: true,
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  Board: lazyPart(() => import('./SeriesBoard.tsx')),
  resultsHelp: {
    steps: ['Choose the winner and the length of each series that has finished.'],
    note: 'The length earns its points only with the right winner. Play is over when the World Series and every other series is graded.',
  },
  slots: (state) =>
    seriesIn(state).map(({ id, round, winnerTeam, locksAt, team1, team2 }) => ({
      key: id,
      week: round,
      decided: winnerTeam !== null,
      locksAt,
      matchup: [team1, 'vs', team2],
    })),
  gridCell: ({ predictedWinner, predictedGames }) => [
    String(predictedWinner),
    `in ${Number(predictedGames)}`,
  ],
  stats: (state) =>
    pointStats(
      state,
      sum(seriesIn(state).map((series) => series.pointsForWinner + series.pointsForGames)),
    ),
};

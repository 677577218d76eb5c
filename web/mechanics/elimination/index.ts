import { readOutcome } from '#domain/pools/games.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { lazyPart } from '#web/ui/later.tsx';
import { winningIf, type MechanicScreens } from '../screens.ts';
import { PickVerdict } from './Verdict.tsx';
import { weeksIn } from './weeks.ts';

export const eliminationScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  MemberPicks: lazyPart(() => import('./WeeklyResults.tsx')),
  WhenOut: lazyPart(() => import('./WhenOut.tsx')),
  PickVerdict,
  judgeLivePick: ({ pick }, game) =>
    winningIf(readOutcome(game, pick, 'nfl') === game.outcome, game.outcome),
  extraDetails: (pool) => ({
    ...(pool.lives > 1 && { Lives: String(pool.lives) }),
    ...(pool.rebuyEnabled && { Rebuy: `Once, through Week ${pool.rebuyDeadlineWeek}` }),
  }),
  aliveTitle: 'Still In The Game',
  resultsHelp: {
    steps: [
      'Set a win or a loss for each team that was picked.',
      'A player with no pick goes out when the week is complete.',
    ],
    note: 'Processing eliminates players who picked losing teams. It can be corrected until the prizes are paid, and after that it cannot be undone.',
    tone: 'yellow',
  },
  slots: (state) =>
    weeksIn(state).map(({ number, complete }) => ({
      key: weekName(number),
      week: weekName(number),
      decided: complete,
    })),
  stats: ({ leaderboard: { alive, total } }) => ({
    'Still Alive': alive,
    Eliminated: total - alive,
  }),
};

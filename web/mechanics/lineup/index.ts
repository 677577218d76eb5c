import type { LineupPickView } from '#domain/mechanics/lineup/players.ts';
import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import { lazyPart } from '#web/ui/later.tsx';
import type { MechanicScreens } from '../screens.ts';
import { lineupSlots } from './board.ts';
import { fantasyPoints } from './Breakdown.tsx';

export const lineupScreens: MechanicScreens = {
  PickPanel: lazyPart(() => import('./PickPanel.tsx')),
  recaps: true,
  ResultsForm: lazyPart(() => import('./ResultsForm.tsx')),
  MemberPicks: lazyPart(() => import('./MemberPicks.tsx')),
  resultsHelp: {
    steps: [
      "Import the week's statistics, or type a player's line.",
      'Mark each game complete once all its statistics are in.',
    ],
    note: 'Points follow the statistics at once. Play is over when every game is complete or void.',
  },
  slots: lineupSlots,
  judgeLivePick(pick, { statistics }, pool) {
    const points = pointsOf(statistics?.[(pick as LineupPickView).playerId], pool);
    return [fantasyPoints(points), points > 0 ? 'green' : 'grey'];
  },
};

import type { MechanicId } from '#domain/pool-types/pool-type.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { countingGames, isDecided, matchupParts } from '#domain/pools/games.ts';
import { lazyPart } from '#web/ui/later.tsx';
import { bracketScreens } from './bracket/index.ts';
import { eliminationScreens } from './elimination/index.ts';
import { lineupScreens } from './lineup/index.ts';
import { questionScreens } from './questions/index.ts';
import { scorePredictionScreens } from './score-prediction/index.ts';
import { topScore, type MechanicScreens, type SlotView } from './screens.ts';
import { seriesScreens } from './series-prediction/index.ts';
import { squaresScreens } from './squares/index.ts';
import { teamWinsScreens } from './team-wins/index.ts';
import { winnerPickScreens } from './winner-pick/index.ts';

const SCREENS: Record<MechanicId, MechanicScreens> = {
  'winner-pick': winnerPickScreens,
  elimination: eliminationScreens,
  'score-prediction': scorePredictionScreens,
  'series-prediction': seriesScreens,
  bracket: bracketScreens,
  'team-wins': teamWinsScreens,
  lineup: lineupScreens,
  squares: squaresScreens,
  questions: questionScreens,
};

const DEFAULTS = {
  ResultsForm: lazyPart(() => import('#web/features/results/GameResults.tsx')),
  resultsHelp: {
    steps: ['Enter the result of each game that has finished.'],
    note: 'The table follows each result at once.',
    tone: undefined,
  },
  gridCell: ({ pick }) => [pick, ''],
  slots: ({ pool, games }): SlotView[] =>
    countingGames(pool, games).map((game) => ({
      key: game.id,
      week: game.week,
      decided: isDecided(game),
      locksAt: game.locksAt,
      matchup: matchupParts(game),
    })),
  extraDetails: (): Record<string, string> => ({}),
  stats: topScore,
  aliveTitle: 'Leaderboard',
} satisfies Partial<MechanicScreens>;

export const screensOf = (pool: { poolType: string }) => ({
  ...DEFAULTS,
  ...SCREENS[typeOf(pool).mechanic],
});

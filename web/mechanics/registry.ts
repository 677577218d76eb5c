import type { MechanicId } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { bracketScreens } from './bracket/index.ts';
import { eliminationScreens } from './elimination/index.ts';
import { lineupScreens } from './lineup/index.ts';
import { scorePredictionScreens } from './score-prediction/index.ts';
import type { MechanicScreens } from './screens.ts';
import { seriesScreens } from './series-prediction/index.ts';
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
};

export const screensOf = (pool: { poolType: string }) => SCREENS[typeOf(pool).mechanic];

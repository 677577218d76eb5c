import type { MechanicId } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { MechanicScreens } from './screens.ts';
import { winnerPickScreens } from './winner-pick/index.ts';

const SCREENS: Record<MechanicId, MechanicScreens> = {
  'winner-pick': winnerPickScreens,
};

export const screensOf = (pool: { poolType: string }) => SCREENS[typeOf(pool).mechanic];

import type { MechanicId } from '#domain/pool-types/pool-type.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';

const PLAYED_AT_ONCE = new Set<MechanicId>([
  'bracket',
  'team-wins',
  'questions',
  'squares',
  'series-prediction',
]);

/** Results are called weekly only in a pool that has weeks. */
export const isWeekly = (pool: PoolView) => !PLAYED_AT_ONCE.has(typeOf(pool).mechanic);

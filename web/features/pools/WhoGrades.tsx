import { CREATOR_RESULTS_RULE } from '#domain/pools/review.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { Notice } from '#web/ui/Notice.tsx';

/** Shown wherever someone is about to pay. */
export const WhoGrades = ({ pool }: { pool: PoolView }) =>
  pool.resultsBy === 'creator' && <Notice tone="blue">{CREATOR_RESULTS_RULE}</Notice>;

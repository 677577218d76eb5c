import { creatorResultsRule, reviewMinutesOf } from '#domain/pools/review.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { useSite } from '#web/live/site.ts';
import { Notice } from '#web/ui/Notice.tsx';

/** This must be shown wherever someone is about to pay. */
export function CreatorResultsNotice({ pool }: { pool: PoolView }) {
  const site = useSite();
  if (pool.resultsBy !== 'creator') return null;
  return (
    <Notice tone="blue">{creatorResultsRule(site && reviewMinutesOf(pool, site), pool)}</Notice>
  );
}

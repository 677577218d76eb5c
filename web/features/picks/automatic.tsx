import { isInPlay } from '#domain/pools/status.ts';
import { MAX_WEEK, weeksOf } from '#domain/pools/weeks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { countOf } from '#domain/text.ts';

/** This goes beside a pick that auto-pick made, wherever there is no room for a badge. */
export const AutoMark = ({ pick }: { pick: Pick<PickView, 'automatic'> }) =>
  pick.automatic && <span className="shrink-0 text-xs font-normal text-muted italic">auto</span>;

/** An entry is told what auto-pick will do only once it has begun to use it up. */
export function AutoPickNote({ pool, picks }: { pool: PoolView; picks: readonly PickView[] }) {
  const used = weeksOf(picks.filter(({ automatic }) => automatic)).length;
  const left = pool.autoPickWeeks - used;
  if (used === 0 || pool.autoPickWeeks >= MAX_WEEK || !isInPlay(pool.status)) return null;
  return (
    <p className="text-sm text-muted">
      Auto-pick has picked for this entry in {countOf(used, 'week')}.{' '}
      {left > 0 ? `It can in ${left} more.` : 'That is all that this pool allows.'}
    </p>
  );
}

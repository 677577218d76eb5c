import { hasSquares } from '#domain/pool-types/registry.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { PoolView, WaitView } from '#domain/protocol/pool-views.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Badge, type Tone } from '#web/ui/Badge.tsx';

const FILLING_FAST_PERCENT = 90;

const BY_STATUS: Record<string, [string, Tone]> = {
  awaiting_funding: ['Awaiting Funding', 'grey'],
  waiting_for_players: ['Open', 'grey'],
  full: ['Full', 'yellow'],
  settling: ['Settling', 'grey'],
  completed: ['Completed', 'blue'],
  cancelled: ['Canceled', 'grey'],
};

export const fillPercent = (pool: PoolView) =>
  Math.floor((100 * pool.currentParticipants) / pool.maxParticipants);

export const deadlinePassed = (pool: PoolView) => pool.status === 'active' && !pool.joinable;

function describe(pool: PoolView, onCard: boolean): [string, Tone] {
  if (pool.live) return ['Live', 'red'];
  if (deadlinePassed(pool)) return onCard ? ['Deadline Passed', 'grey'] : ['Active', 'green'];
  return (
    BY_STATUS[pool.status] ?? [
      fillPercent(pool) >= FILLING_FAST_PERCENT ? 'Filling Fast' : 'Active',
      'green',
    ]
  );
}

/** A card speaks to someone who might join, and the pool's own page to someone watching. */
export function StatusBadge({ pool, onCard = false }: { pool: PoolView; onCard?: boolean }) {
  const [label, tone] = describe(pool, onCard);
  return <Badge tone={tone}>{label}</Badge>;
}

export function joinLabel(pool: PoolView) {
  if (pool.currentParticipants >= pool.maxParticipants) return 'Pool Full';
  return pool.joinable ? 'Join Pool' : 'Deadline Passed';
}

export function weeksLabel({ week, firstWeek, lastWeek, rounds }: PoolView) {
  if (rounds.length > 1) return `${rounds[0]?.name} to ${rounds.at(-1)?.name}`;
  if (!firstWeek || !lastWeek) return week;
  return lastWeek > firstWeek ? `Weeks ${firstWeek}-${lastWeek}` : `Week ${firstWeek}`;
}

/** Any ordinary week has these waits, so they get a quiet line. Their times are shown elsewhere. */
export const isRoutine = ({ need }: WaitView) =>
  ['entrants', 'picks', 'draw', 'results', 'statistics'].includes(need);

/** Looking matters only while a seat could still be had, or could come free. */
export function lookingBarsJoining({ pool, me, may }: PoolState) {
  const { joinClosesAt, lockedThrough } = pool;
  const closed = joinClosesAt && lockedThrough && joinClosesAt <= lockedThrough;
  return (
    !hasSquares(pool) &&
    may.includes('see_unlocked_picks') &&
    !me &&
    isInPlay(pool.status) &&
    !closed
  );
}

import { clsx } from 'clsx';
import { formatSats } from '#domain/money/sats.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { isEnded } from '#domain/pools/status.ts';
import { formatPoints, ordinal } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { anyoneLeads, myPlace } from '../standings/places.ts';
import { PotAndSeats } from './PotAndSeats.tsx';

export function PoolSummary({ state }: { state: PoolState }) {
  const { pool } = state;
  const me = myPlace(state);
  const onCourseFor = me && anyoneLeads(state) && !isEnded(pool.status) ? me.projectedPrize : 0;
  return (
    <dl
      aria-label="At a glance"
      className={clsx(
        'flex flex-wrap justify-between gap-x-3 gap-y-1 lg:max-w-3/5 lg:gap-x-8 lg:[&_dd]:text-xl',
        'from-orange-wash to-surface max-sm:rounded-2xl max-sm:border max-sm:bg-linear-to-r',
        'max-sm:px-3.5 max-sm:py-2 max-sm:[&_dd]:text-base',
      )}
    >
      <PotAndSeats
        pool={pool}
        seatsClass={clsx(me && pool.nextLockAt && !pool.free && 'max-sm:hidden')}
      />
      {pool.nextLockAt && (
        <Stat label={hasSquares(pool) ? 'Sales close' : 'Next lock'}>
          <Countdown to={pool.nextLockAt} />
        </Stat>
      )}
      {me && (
        <Stat
          label={`${state.mine.length > 1 ? (me.teamName ?? me.username) : 'You'}${state.liveMe ? ', if it ended now' : ''}`}
        >
          {me.eliminated ? 'Out' : ordinal(me.rank)}
          <span className="text-sm font-semibold text-muted"> · {formatPoints(me.score)}</span>
        </Stat>
      )}
      {onCourseFor > 0 && (
        <Stat label="Projected prize" className="max-sm:hidden">
          <span className="text-green">{formatSats(onCourseFor)}</span>
        </Stat>
      )}
    </dl>
  );
}

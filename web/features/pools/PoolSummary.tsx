import { clsx } from 'clsx';
import { formatSats } from '#domain/money/sats.ts';
import { isEnded } from '#domain/pools/status.ts';
import { ordinal } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { isSeparated, myPlace } from '../standings/places.ts';
import { formatPoints } from '../standings/StandingList.tsx';
import { PotAndSeats } from './PotAndSeats.tsx';
import { jumpTo } from './sections.ts';

export function PoolSummary({ state }: { state: PoolState }) {
  const { pool } = state;
  const me = myPlace(state);
  const hope = me && isSeparated(state) && !isEnded(pool.status) ? me.projectedPrize : 0;
  return (
    <dl
      aria-label="At a glance"
      className={clsx(
        'flex flex-wrap justify-between gap-x-3 gap-y-1 lg:max-w-3/5 lg:gap-x-8 lg:[&_dd]:text-xl',
        'from-orange-wash to-surface max-sm:rounded-2xl max-sm:border max-sm:bg-linear-to-r',
        'max-sm:px-3.5 max-sm:py-2 max-sm:[&_dd]:text-base',
      )}
    >
      <PotAndSeats pool={pool} seatsClass={clsx(me && pool.nextLockAt && 'max-sm:hidden')} />
      {pool.nextLockAt && (
        <Stat label="Next lock">
          <Countdown to={pool.nextLockAt} />
        </Stat>
      )}
      {me && (
        <Stat label={state.liveMe ? 'You, if it ended now' : 'You'}>
          {me.eliminated ? 'Out' : ordinal(me.rank)}
          <span className="text-sm font-semibold text-muted"> · {formatPoints(me.score)}</span>
        </Stat>
      )}
      {hope > 0 && (
        <Stat label="On course for" className="max-sm:hidden">
          <span className="text-green">{formatSats(hope)}</span>
        </Stat>
      )}
    </dl>
  );
}

interface PoolNoticesProps {
  state: PoolState;
  /** Whether the page has a card for disputes to point to. */
  disputable?: boolean;
}

export function PoolNotices({ state: { pool }, disputable }: PoolNoticesProps) {
  const pointer = (label: string) =>
    disputable && (
      <button type="button" className="font-semibold underline" onClick={() => jumpTo('disputes')}>
        {label}
      </button>
    );
  return (
    <>
      {pool.disputed && (
        <Notice tone="yellow" announce>
          A result is disputed. The prizes wait for an administrator's decision.{' '}
          {pointer('Read why')}
        </Notice>
      )}
      {pool.settlesAt && !pool.disputed && (
        <Notice tone="blue" announce>
          Play is over. Prizes are paid in{' '}
          {/* Or the whole notice would be read out again each second. */}
          <span aria-live="off">
            <Countdown to={pool.settlesAt} />
          </span>
          , unless a result is corrected. {pointer('Is one wrong?')}
        </Notice>
      )}
      {pool.awaitingTiebreaker && (
        <Notice tone="blue" announce>
          Every game is played. Prizes are waiting for the tiebreaker answer.
        </Notice>
      )}
      {pool.status === 'cancelled' && (
        <Notice announce>This pool was cancelled, and everyone was refunded.</Notice>
      )}
      {pool.adminPlaying && <Notice>An administrator is playing in this pool.</Notice>}
    </>
  );
}

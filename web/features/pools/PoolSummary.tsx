import { clsx } from 'clsx';
import { ordinal } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { formatPoints } from '../standings/StandingList.tsx';
import { PotAndSeats } from './PotAndSeats.tsx';

export function PoolSummary({ state: { pool, me: official, liveMe } }: { state: PoolState }) {
  const me = liveMe ?? official;
  return (
    <dl aria-label="At a glance" className={clsx(CARD, 'grid grid-cols-2 gap-3 sm:grid-cols-4')}>
      <PotAndSeats pool={pool} />
      {pool.nextLockAt && (
        <Stat label="Next lock">
          <Countdown to={pool.nextLockAt} />
        </Stat>
      )}
      {me && (
        <Stat label={liveMe ? 'You, if it ended now' : 'You'}>
          <a
            href="#leaderboard"
            aria-live="polite"
            className="inline-block underline decoration-edge underline-offset-4"
          >
            {ordinal(me.rank)} · {formatPoints(me.score)}
          </a>
        </Stat>
      )}
    </dl>
  );
}

export function PoolNotices({ state: { pool } }: { state: PoolState }) {
  return (
    <>
      {pool.disputed && (
        <Notice tone="yellow" announce>
          A result is disputed. The prizes wait for an administrator's decision.
        </Notice>
      )}
      {pool.settlesAt && !pool.disputed && (
        <Notice tone="blue" announce>
          Play is over. Prizes are paid in <Countdown to={pool.settlesAt} />, unless a result is
          corrected.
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

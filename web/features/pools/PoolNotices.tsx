import type { PoolState } from '#web/live/hooks.ts';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { jumpTo } from './sections.ts';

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

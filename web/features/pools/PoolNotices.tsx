import { Link } from '@tanstack/react-router';
import type { PoolView, WaitView } from '#domain/protocol/pool-views.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { isRoutine, lookingBarsJoining } from './status.tsx';
import { WaitText } from './WaitText.tsx';

interface PoolNoticesProps {
  state: PoolState;
  /** This is true if the page has a card of disputes to point to. */
  disputable?: boolean;
  /** A page with tabs shows the routine waits below them, since every kickoff rewords them. */
  waitsElsewhere?: boolean;
}

const LINK_LABELS: Partial<Record<WaitView['need'], string>> = {
  dispute: 'Read why',
  review: 'Is one wrong?',
  week_review: 'Is one wrong?',
};

function refundsOf({ free, weeklyPrizes, periodPercents }: PoolView) {
  if (free) return '';
  return weeklyPrizes.some(({ status }) => status === 'paid')
    ? `. The ${periodPercents.length > 0 ? '' : 'weekly '}prizes that were paid stay paid, and the rest of the prize pool was shared out`
    : ', and everyone was refunded';
}

export function RoutineWaits({ pool }: { pool: PoolView }) {
  const routine = pool.waitingFor.filter(isRoutine);
  return (
    routine.length > 0 && (
      <p className="text-sm text-muted">{routine.map(({ message }) => message).join(' ')}</p>
    )
  );
}

export function PoolNotices({ state, disputable, waitsElsewhere }: PoolNoticesProps) {
  const { pool } = state;

  return (
    <>
      {pool.waitingFor
        .filter((wait) => !isRoutine(wait))
        .map((wait) => (
          <Notice key={wait.need} tone={wait.need === 'dispute' ? 'yellow' : 'blue'} announce>
            <WaitText wait={wait} />{' '}
            {disputable && LINK_LABELS[wait.need] && (
              <Link to="." hash="disputes" replace className="font-semibold underline">
                {LINK_LABELS[wait.need]}
              </Link>
            )}
          </Notice>
        ))}
      {!waitsElsewhere && <RoutineWaits pool={pool} />}
      {pool.status === 'cancelled' && (
        <Notice announce>This pool was canceled{refundsOf(pool)}.</Notice>
      )}
      {pool.adminPlaying && <Notice>An administrator is playing in this pool.</Notice>}
      {lookingBarsJoining(state) && (
        <Notice tone="yellow">
          An administrator who has seen or exported this pool's unlocked picks cannot join it.
        </Notice>
      )}
    </>
  );
}

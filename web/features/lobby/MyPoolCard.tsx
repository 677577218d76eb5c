import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Lock, Trophy } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { Win } from '#domain/protocol/reminders.ts';
import { countOf, formatNumber, ordinal } from '#domain/text.ts';
import { useHasEntered, usePool } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { isRoutine, StatusBadge, weeksLabel } from '../pools/status.tsx';
import { WaitText } from '../pools/WaitText.tsx';
import { PicksToMake } from './PicksToMake.tsx';

interface MyPoolCardProps {
  listed: PoolView;
  win: Win | undefined;
  /** This is called when the pool belongs elsewhere in the list, or no longer belongs in it. */
  onMoved: () => void;
}

const sortKeyOf = ({ nextLockAt, status }: PoolView) => `${nextLockAt} ${isEnded(status)}`;

export function MyPoolCard({ listed, win, onMoved }: MyPoolCardProps) {
  const { state, refusal } = usePool(isEnded(listed.status) ? undefined : listed.id);
  const pool = state && state.pool.version > listed.version ? state.pool : listed;
  const entered = useHasEntered(pool.id);

  const movedTo = refusal ? 'nowhere' : sortKeyOf(pool) !== sortKeyOf(listed) && sortKeyOf(pool);
  const report = useEffectEvent(onMoved);
  useEffect(() => {
    if (movedTo) report();
  }, [movedTo]);

  const playing = isInPlay(pool.status);
  const me = entered ? state?.me : null;
  const ranked =
    me && !hasSquares(pool) && state?.mine.length === 1 && !me.eliminated && me.score !== 0;
  return (
    <li className={clsx(CARD, 'relative flex flex-col gap-3 transition hover:border-edge')}>
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="line-clamp-2 leading-snug font-bold">
            <Link to="/pools/$id" params={{ id: pool.id }} className="after:absolute after:inset-0">
              {pool.name}
            </Link>
          </h3>
          <p className="text-sm text-muted">
            {pool.type} · {weeksLabel(pool)}
          </p>
          <p className="text-sm text-muted">
            {pool.free ? 'For fun' : `${formatSats(pool.prizePool)} in prizes`}
            {ranked && ` · ${ordinal(me.rank)} of ${formatNumber(pool.currentParticipants)}`}
          </p>
        </div>
        <div className="flex shrink-0 flex-col items-end gap-1">
          {(pool.live || !playing) && <StatusBadge pool={pool} />}
          {pool.visibility === 'private' && (
            <Badge>
              <Lock /> Private
            </Badge>
          )}
        </div>
      </div>
      {win && (
        <p className="flex items-center gap-2 font-bold text-green">
          <Trophy /> {win.sats > 0 ? `You won ${formatSats(win.sats)}` : 'You won'}
          {playing && ' so far'}
        </p>
      )}
      {pool.waitingFor.map((wait) => (
        <p
          key={wait.need}
          className={clsx('text-sm', isRoutine(wait) ? 'text-muted' : 'font-medium')}
        >
          {isRoutine(wait) ? wait.message : <WaitText wait={wait} />}
        </p>
      ))}
      {playing && (
        <div className="mt-auto flex min-h-6 flex-wrap items-center gap-2 text-sm">
          {state && !state.me && !entered && <Badge>You run this pool</Badge>}
          {state &&
            entered &&
            (hasSquares(pool) ? (
              <Badge tone="orange">{countOf(state.mine.length, 'square')}</Badge>
            ) : (
              <PicksToMake followed={state} />
            ))}
          {pool.nextLockAt && (!entered || hasSquares(pool)) && (
            <p className="ml-auto text-muted">
              {hasSquares(pool) ? 'Sales close' : 'Next lock'} in{' '}
              <span className="font-semibold text-ink">
                <Countdown to={pool.nextLockAt} />
              </span>
            </p>
          )}
        </div>
      )}
    </li>
  );
}

import { Link } from '@tanstack/react-router';
import { Pencil, Repeat } from 'lucide-react';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import { useHasBegun } from '#web/live/clock.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Entrants } from '../entries/Entrants.tsx';
import { CancelPool } from './CancelPool.tsx';
import { DeletePool } from './DeletePool.tsx';

const ACTION = buttonClass({ size: 'small' });

export function ManagePool({ state }: { state: PoolState }) {
  const { pool } = state;
  const user = useCurrentUser();
  const begun = useHasBegun(pool);
  const isCreator = user?.id === pool.creatorId;
  const ended = isEnded(pool.status);
  const entered = pool.currentParticipants > 0;

  const mayRepeat = isCreator && begun;
  const offersDelete = isCreator && !(ended && entered);
  const mayCancel = !ended && (entered ? user?.isAdmin || !begun : !isCreator);
  if (ended && !mayRepeat && !offersDelete) return null;
  return (
    <>
      <Card title="Manage Pool">
        <div className="flex flex-wrap gap-2 *:grow *:basis-2/5 *:whitespace-nowrap">
          {!ended && (
            <Link to="/edit-pool/$id" params={{ id: pool.id }} className={ACTION}>
              <Pencil /> {isCreator ? 'Edit Pool' : 'Edit Games'}
            </Link>
          )}
          {mayRepeat && (
            <Link to="/create-pool" search={{ again: pool.id }} className={ACTION}>
              <Repeat /> Run It Again
            </Link>
          )}
          {mayCancel && <CancelPool pool={pool} />}
          {offersDelete && <DeletePool pool={pool} />}
        </div>
        {offersDelete && entered && (
          <p className="text-xs text-muted">
            A pool cannot be deleted once a participant has paid.
          </p>
        )}
      </Card>
      {entered && !begun && isInPlay(pool.status) && <Entrants state={state} />}
    </>
  );
}

import { Link } from '@tanstack/react-router';
import { Ban, BookOpen, ClipboardCheck, Pencil, Repeat } from 'lucide-react';
import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useLocks } from '#web/live/clock.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { SharePool } from '../invites/SharePool.tsx';
import { DeletePool } from './DeletePool.tsx';

function CancelPool({ pool }: { pool: PoolView }) {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction('Cancel Failed', 'Unable to cancel pool. Please try again.');
  async function cancel() {
    await api('POST /api/pools/:id/cancel', { params: { id: pool.id }, body: {} });
    toast('Pool Cancelled', 'Everyone has been refunded.');
  }
  return (
    <>
      <Button variant="quiet" size="small" disabled={busy} onClick={() => setAsking(true)}>
        <Ban /> Cancel Pool
      </Button>
      {asking && (
        <Confirm
          danger
          title="Cancel this pool?"
          description={`The pot of ${formatSats(pool.prizePool)} goes back to those who paid it. The creation fee does not. This cannot be undone.`}
          action="Cancel and Refund"
          dismiss="Keep Pool"
          onConfirm={() => run(cancel)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function OrganizerActions({ pool }: { pool: PoolView }) {
  const user = useCurrentUser();
  const begun = useLocks(pool, [pool.startDate])(pool.startDate);
  if (!user) return null;
  const isCreator = user.id === pool.creatorId;
  const again = isCreator && begun && (
    <Link to="/create-pool" search={{ again: pool.id }} className={buttonClass({ size: 'small' })}>
      <Repeat /> Run It Again
    </Link>
  );
  if (isEnded(pool.status))
    return isCreator && pool.currentParticipants === 0 ? <DeletePool pool={pool} /> : again;
  const cancellable =
    pool.currentParticipants > 0
      ? user.isAdmin || (isCreator && !begun)
      : user.isAdmin && !isCreator;
  return (
    <>
      {user.isAdmin && (
        <Link to="/admin" search={{ pool: pool.id }} className={buttonClass({ size: 'small' })}>
          <ClipboardCheck /> Enter Results
        </Link>
      )}
      {isCreator && !user.isAdmin && pool.resultsBy === 'creator' && begun && (
        <Link
          to="/pools/$id/results"
          params={{ id: pool.id }}
          className={buttonClass({ size: 'small' })}
        >
          <ClipboardCheck /> Enter Results
        </Link>
      )}
      {(isCreator || user.isAdmin) && (
        <Link
          to="/edit-pool/$id"
          params={{ id: pool.id }}
          className={buttonClass({ size: 'small' })}
        >
          <Pencil /> {isCreator ? 'Edit Pool' : 'Edit Games'}
        </Link>
      )}
      {again}
      {isCreator && <DeletePool pool={pool} />}
      {cancellable && <CancelPool pool={pool} />}
    </>
  );
}

export const PoolActions = ({ pool }: { pool: PoolView }) => (
  <>
    <Link to="/pools/$id/rules" params={{ id: pool.id }} className={buttonClass({ size: 'small' })}>
      <BookOpen /> Rules
    </Link>
    <SharePool pool={pool} />
    <OrganizerActions pool={pool} />
  </>
);

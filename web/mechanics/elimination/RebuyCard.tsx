import { RotateCcw } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import { openCheckout, type Purchase } from '#web/features/payments/checkout.ts';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { useRebuyStatus } from './use-rebuy-status.ts';

const REBUY: Purchase = {
  priceLabel: 'Rebuy',
  priceOf: ({ entryFee }) => entryFee,
  isOwned: ({ standing }) => standing?.eliminated === false,
  invoiceFor: ({ entryId }) => ({ entryId }),
  whyClosed: ({ pool }) => (isInPlay(pool.status) ? undefined : 'Play is over'),
  ownedTitle: 'You are back in',
  paidTitle: 'Rebuy Successful!',
  success: 'You are back in. Make your next pick now.',
  failure: ['Rebuy Failed', 'Failed to process rebuy. Please try again.'],
  fromBalance: (id, body, { entryId }) =>
    api('POST /api/pools/:id/rebuy', { params: { id }, query: { entryId }, body }),
};

export function RebuyCard({ pool, me }: { pool: PoolView; me: StandingView }) {
  const user = useCurrentUser();
  const { busy, run } = useAction(...REBUY.failure);
  const status = useRebuyStatus(pool, me);
  const { entryId } = me;
  const { data } = status;

  function buy() {
    const ready = user && !user.balanceProtected ? user.balance : 0;
    if (ready < pool.entryFee)
      return openCheckout({ type: 'rebuy', purchase: REBUY, pool, entryId });
    return run(async () => {
      await REBUY.fromBalance(pool.id, { amount: pool.entryFee }, { entryId, quantity: 1 });
      toast(REBUY.paidTitle, REBUY.success);
    });
  }

  return (
    <Card title="Rebuy">
      {!data && <Awaiting load={status}>Checking your rebuy...</Awaiting>}
      {data?.reason && <p className="text-muted">{data.reason}.</p>}
      {data?.canRebuy && (
        <>
          <p className="text-muted">
            {data.takesBack
              ? 'Take back the rebuy that was refunded, and the picks that you made since then stand.'
              : `Buy back in, once${pool.lives > 1 ? ', with one life' : ''}. Your score restarts at 0, and the teams you played stay used.`}{' '}
            {data.closesAt && (
              <>
                It closes in <Countdown to={data.closesAt} /> at the latest.
              </>
            )}
          </p>
          {data.outAgainIn && (
            <Notice tone="yellow">
              You would still be out, in Week {data.outAgainIn} instead. It could only change your
              rank.
            </Notice>
          )}
          <Button variant="primary" className="w-full" busy={busy && 'Processing...'} onClick={buy}>
            <RotateCcw />{' '}
            {data.entryFee > 0 ? `Rebuy for ${formatSats(data.entryFee)}` : 'Rebuy for Free'}
          </Button>
        </>
      )}
    </Card>
  );
}

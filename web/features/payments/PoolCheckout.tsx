import { Link, useNavigate } from '@tanstack/react-router';
import { Zap } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { WhoGrades } from '../pools/WhoGrades.tsx';
import { closeCheckout, type PoolOrder } from './checkout.ts';
import { InvoicePanel } from './InvoicePanel.tsx';
import { PURCHASES } from './purchases.ts';
import { useInvoice } from './use-invoice.ts';

export function PoolCheckout({ order: { type, pool, payment: initial } }: { order: PoolOrder }) {
  const purchase = PURCHASES[type];
  const amount =
    type === 'pool_funding' ? pool.creationFee + pool.sponsoredPrizeAmount : pool.entryFee;
  const balance = useCurrentUser()?.balance ?? 0;
  const navigate = useNavigate();
  const direct = useAction(...purchase.failure);

  function succeed(title: string) {
    toast(title, purchase.success);
    void navigate({ to: '/pools/$id', params: { id: pool.id }, resetScroll: false });
  }

  const { payment, outage, creating, create, update } = useInvoice(
    () => succeed(purchase.paidTitle),
    initial,
  );
  const canStart = !payment || payment.status === 'expired';
  const buy = () =>
    direct.run(async () => {
      await purchase.fromBalance(pool.id, amount);
      closeCheckout();
      succeed(amount > 0 ? purchase.paidTitle : (purchase.freeTitle ?? purchase.paidTitle));
    });

  return (
    <Dialog
      title={amount > 0 ? 'Lightning Payment' : 'Join Pool'}
      description={pool.name}
      onClose={closeCheckout}
    >
      <dl className="flex items-baseline justify-between rounded-xl bg-raised px-4 py-3">
        <dt className="text-muted">{purchase.priceLabel}</dt>
        <dd className="text-xl font-extrabold">{amount > 0 ? formatSats(amount) : 'FREE'}</dd>
      </dl>
      {type === 'entry_fee' && <WhoGrades pool={pool} />}
      {type === 'entry_fee' && !payment && (
        <Link
          to="/pools/$id/rules"
          params={{ id: pool.id }}
          className="block text-center text-sm font-semibold text-orange underline"
          onClick={closeCheckout}
        >
          Read this pool's rules first
        </Link>
      )}
      {payment && <InvoicePanel payment={payment} onUpdate={update} />}
      {outage && <Notice tone="red">{outage}.</Notice>}
      <div className="grid gap-2">
        {canStart && amount > 0 && (
          <Button
            variant="primary"
            busy={creating && 'Creating Invoice...'}
            onClick={() => create({ type, poolId: pool.id, amount })}
          >
            <Zap /> {payment ? 'Renew Invoice' : 'Create Lightning Invoice'}
          </Button>
        )}
        {canStart && balance >= amount && (
          <Button
            variant={amount > 0 ? 'secondary' : 'primary'}
            busy={direct.busy && 'Processing...'}
            onClick={buy}
          >
            {amount > 0 ? `Pay from balance (${formatSats(balance)})` : 'Join Pool'}
          </Button>
        )}
        {payment?.status !== 'completed' && (
          <Button variant="quiet" onClick={closeCheckout}>
            Cancel
          </Button>
        )}
      </div>
    </Dialog>
  );
}

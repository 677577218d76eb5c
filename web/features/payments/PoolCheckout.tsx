import { Link, useNavigate } from '@tanstack/react-router';
import { Zap } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { formatPrice, formatSats } from '#domain/money/sats.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { WhoGrades } from '../pools/WhoGrades.tsx';
import { closeCheckout, type PoolOrder } from './checkout.ts';
import { InvoicePanel } from './InvoicePanel.tsx';
import { PURCHASES } from './purchases.ts';
import { useInvoice } from './use-invoice.ts';

export function PoolCheckout({ order }: { order: PoolOrder }) {
  const { type, pool, payment: initial, invited } = order;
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
  const paid = payment?.status === 'completed';
  const makeInvoice = () => create({ type, poolId: pool.id, amount });
  // An invoice binds nobody, and with too little in the balance there is no other way to pay.
  const begin = useEffectEvent(() => invited && balance < amount && makeInvoice());
  useEffect(() => void begin(), []);

  const buy = () =>
    direct.run(async () => {
      await purchase.fromBalance(pool.id, amount);
      closeCheckout();
      succeed(amount > 0 ? purchase.paidTitle : (purchase.freeTitle ?? purchase.paidTitle));
    });

  return (
    <Dialog
      title={amount > 0 ? 'Lightning Payment' : 'Join Pool'}
      description={<span className="line-clamp-2">{pool.name}</span>}
      onClose={closeCheckout}
    >
      <dl className="flex items-baseline justify-between rounded-xl bg-raised px-4 py-3">
        <dt className="text-muted">{purchase.priceLabel}</dt>
        <dd className="text-xl font-extrabold">{formatPrice(amount)}</dd>
      </dl>
      {type === 'entry_fee' && !paid && <WhoGrades pool={pool} />}
      {payment && <InvoicePanel payment={payment} onUpdate={update} />}
      {outage && <Notice tone="red">{outage}.</Notice>}
      <div className="grid gap-2">
        {canStart && amount > 0 && (
          <Button
            variant={balance < amount ? 'primary' : 'secondary'}
            busy={creating && 'Creating Invoice...'}
            onClick={makeInvoice}
          >
            <Zap /> {payment ? 'Renew Invoice' : 'Create Lightning Invoice'}
          </Button>
        )}
        {canStart && balance >= amount && (
          <Button variant="primary" busy={direct.busy && 'Processing...'} onClick={buy}>
            {amount > 0 ? 'Pay from Balance' : 'Join Pool'}
          </Button>
        )}
        {canStart && amount > 0 && balance >= amount && (
          <p className="text-center text-sm text-muted">Your balance is {formatSats(balance)}.</p>
        )}
        {!paid && (
          <div className="flex gap-2">
            {type === 'entry_fee' && (
              <Link
                to="/pools/$id/rules"
                params={{ id: pool.id }}
                className={buttonClass({ variant: 'quiet', className: 'flex-1' })}
                onClick={closeCheckout}
              >
                Read the Rules
              </Link>
            )}
            <Button variant="quiet" className="flex-1" onClick={closeCheckout}>
              Cancel
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}

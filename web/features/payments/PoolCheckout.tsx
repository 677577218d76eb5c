import { useAccount } from '#web/live/hooks.ts';
import type { PaymentView } from '#domain/protocol/payments.ts';
import { useNavigate } from '@tanstack/react-router';
import { Zap } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { formatPrice, formatSats } from '#domain/money/sats.ts';
import type { Problem } from '#domain/problem.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { toast, toastUndecided } from '#web/ui/toast.ts';
import type { Proof } from '../auth/ProofPrompt.tsx';
import { CreatorResultsNotice } from '../pools/CreatorResultsNotice.tsx';
import { AboutSats, InMoney } from './AboutSats.tsx';
import { BalanceButton } from './BalanceButton.tsx';
import { closeCheckout, openCheckout, type PoolOrder } from './checkout.ts';
import { EarlierInvoice } from './EarlierInvoice.tsx';
import { InvoicePanel, SuccessTick } from './InvoicePanel.tsx';
import { purchaseOf } from './purchases.ts';
import { useInvoice, useLastCheck, usePaidMeanwhile } from './use-invoice.ts';
import { useOffer } from './use-offer.ts';
import { useCloseOnSuccess } from './use-success.ts';

/** Asking again after one of these refusals would only be refused again. */
const isFinal = ({ status, code }: Problem) =>
  status === 403 ||
  (status === 409 && !['terms_changed', 'too_few_seats', 'entry_limit'].includes(code));

export function PoolCheckout({ order }: { order: PoolOrder }) {
  const { type, invited } = order;
  const purchase = purchaseOf(order);
  const { pool, owned, most, closed } = useOffer(order);
  // The amount stays at the price first shown, so that it cannot change just before a tap.
  const price = purchase.priceOf(order.pool);
  const newPrice = purchase.priceOf(pool) === price ? undefined : purchase.priceOf(pool);
  const [quantity, setQuantity] = useState(1);
  const [amount, goods] = [price * quantity, { quantity, entryId: order.entryId }];
  const user = useCurrentUser();
  const balance = user?.balance ?? 0;
  const navigate = useNavigate();
  const [buying, setBuying] = useState(false);

  const { payment: own, refusal, creating, create, update } = useInvoice(order.payment);
  const isForThis = (one: PaymentView) => one.poolId === pool.id && one.type === type;
  const arrived = usePaidMeanwhile(own?.paymentHash).filter(isForThis);
  const payment = arrived.find(({ status }) => status === 'completed') ?? arrived[0] ?? own;
  const paid = payment?.status === 'completed';
  const earlier = useAccount().state?.payments.filter(isForThis) ?? [];
  const open = (own ? [own] : earlier).find(({ status }) => status === 'pending');
  // The purchase can be reported before its payment, and must not look like someone else's doing.
  const checked = useLastCheck(owned ? open : undefined, update);
  const done = paid || (owned && !buying && checked);

  function succeed(title: string, note?: unknown) {
    if (paid && payment.reason)
      toastUndecided(
        'Only some were bought',
        `${payment.reason}. The rest of your payment is in your balance.`,
      );
    else toast(title, typeof note === 'string' ? note : purchase.success);
    const hash = type === 'gift' ? 'details' : 'picks';
    void navigate({ to: '/pools/$id', params: { id: pool.id }, hash, resetScroll: false });
  }
  useCloseOnSuccess(done ? (paid ? purchase.paidTitle : purchase.ownedTitle) : undefined, succeed);

  const barred = closed ?? (refusal && isFinal(refusal) ? refusal.message : undefined);
  const onSale = !done && !barred && payment?.status !== 'pending';
  const canStart = onSale && newPrice === undefined;
  // Nobody asked for the invoice that came with a new pool, so the balance is offered too.
  const unrequested = order.payment !== undefined && own?.paymentHash === order.payment.paymentHash;
  const offersBalance = canStart || (unrequested && !done && !barred && newPrice === undefined);
  const makeInvoice = () =>
    create({ type, poolId: pool.id, amount, ...purchase.invoiceFor?.(goods) });
  // Someone who came by an invite link, with too small a balance, is spared a tap for the invoice,
  // unless they have yet to say how many entries they want.
  const begin = useEffectEvent(() => invited && most === 1 && balance < amount && makeInvoice());
  useEffect(() => void begin(), []);

  async function buy(proof?: Proof) {
    setBuying(true);
    const note = await purchase
      .fromBalance(pool.id, { amount, ...proof }, goods)
      .catch((error: unknown) => {
        setBuying(false);
        throw error;
      });
    closeCheckout();
    succeed(amount > 0 ? purchase.paidTitle : (purchase.freeTitle ?? purchase.paidTitle), note);
  }

  return (
    <Dialog
      title={amount > 0 ? 'Lightning Payment' : 'Join Pool'}
      description={<span className="line-clamp-2">{pool.name}</span>}
      onClose={closeCheckout}
    >
      {purchase.many && Math.max(most, quantity) > 1 && !done && (
        <SelectField
          label={purchase.many.label}
          hint={price > 0 && `Each costs ${formatSats(price)}.`}
          disabled={!canStart || creating || buying}
          value={quantity}
          onChange={({ target }) => setQuantity(Number(target.value))}
        >
          <Options of={Array.from({ length: Math.max(most, quantity) }, (_, at) => at + 1)} />
        </SelectField>
      )}
      <dl className="flex min-h-13 items-center justify-between gap-2 rounded-xl bg-raised px-4 py-1">
        <dt className="grid leading-4 text-muted">
          {purchase.priceLabel} <InMoney sats={amount} />
        </dt>
        <dd className="text-xl font-extrabold">{formatPrice(amount)}</dd>
      </dl>
      {amount > 0 && !done && <AboutSats />}
      {type === 'entry_fee' && !done && !barred && <CreatorResultsNotice pool={pool} />}
      {barred && !done && !buying && !payment?.reason && (
        <Notice tone="yellow" announce>
          {barred}.
        </Notice>
      )}
      {done && !paid ? (
        <SuccessTick>{purchase.ownedTitle}</SuccessTick>
      ) : (
        payment && <InvoicePanel payment={payment} withdrawn={Boolean(barred)} onUpdate={update} />
      )}
      {!done && <EarlierInvoice type={type} poolId={pool.id} shown={payment?.paymentHash} />}
      {refusal?.code === 'lightning_unavailable' && <Notice tone="red">{refusal.message}.</Notice>}
      <div className="grid gap-2">
        {onSale && newPrice !== undefined && (
          <>
            <Notice tone="yellow" announce>
              The price has changed to {formatPrice(newPrice)}.
            </Notice>
            <Button
              onClick={() => openCheckout({ ...order, pool, payment: undefined, invited: false })}
            >
              Show the New Price
            </Button>
          </>
        )}
        {canStart && amount > 0 && (
          <Button
            variant={balance < amount ? 'primary' : 'secondary'}
            busy={creating && 'Creating Invoice...'}
            onClick={makeInvoice}
          >
            <Zap /> {payment ? 'Renew Invoice' : 'Create Lightning Invoice'}
          </Button>
        )}
        {user && (buying || (offersBalance && balance >= amount)) && (
          <BalanceButton user={user} amount={amount} failure={purchase.failure} onBuy={buy} />
        )}
        {!done && (
          <div className="flex gap-2">
            {type === 'entry_fee' && !barred && (
              <ButtonLink
                to="/pools/$id/rules"
                params={{ id: pool.id }}
                variant="quiet"
                className="flex-1"
                onClick={closeCheckout}
              >
                Read the Rules
              </ButtonLink>
            )}
            <Button variant="quiet" className="flex-1" onClick={closeCheckout}>
              {barred ? 'Done' : 'Cancel'}
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}

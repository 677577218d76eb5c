import { useEffect, useEffectEvent, useState } from 'react';
import type { z } from 'zod';
import { Problem } from '#domain/problem.ts';
import type { paymentRequest, PaymentView } from '#domain/protocol/payments.ts';
import { api } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useAction } from '#web/ui/toast.ts';
import { closeCheckout } from './checkout.ts';

/** How long the tick stays on screen before the dialog closes. */
const CONFIRMATION_MS = 1200;

/** One invoice, from its creation until the user's stream says what became of it. */
export function useInvoice(onCompleted: (payment: PaymentView) => void, initial?: PaymentView) {
  const [known, setKnown] = useState(initial);
  const streamed = useAccount().state?.payments.find(
    ({ paymentHash, status }) => paymentHash === known?.paymentHash && status !== 'pending',
  );
  const payment = streamed ?? known;
  const { busy, run } = useAction(
    'Payment Error',
    'Failed to create Lightning payment. Please try again.',
  );
  const [outage, setOutage] = useState<string>();
  // The node has the last word on expiry, and may take a moment to give it.
  const lapsed = useClock(
    (now) => payment?.status === 'pending' && now >= Date.parse(payment.expiresAt),
  );

  const completed = payment?.status === 'completed';
  const announce = useEffectEvent(() => payment && onCompleted(payment));
  useEffect(() => {
    if (!completed) return undefined;
    announce();
    const timer = setTimeout(closeCheckout, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [completed]);

  async function create(body: z.input<typeof paymentRequest>) {
    setOutage(undefined);
    try {
      setKnown(await api('POST /api/payments/lightning', { body }));
    } catch (error) {
      if (error instanceof Problem && error.code === 'lightning_unavailable')
        setOutage(error.message);
      throw error;
    }
  }

  return {
    payment: payment && lapsed ? { ...payment, status: 'expired' as const } : payment,
    outage,
    creating: busy,
    update: setKnown,
    create: (body: z.input<typeof paymentRequest>) => run(() => create(body)),
  };
}

import { useEffect, useEffectEvent, useState } from 'react';
import type { z } from 'zod';
import type { paymentRequest, PaymentView } from '#domain/protocol/payments.ts';
import { api } from '#web/live/api.ts';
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

  const completed = payment?.status === 'completed';
  const announce = useEffectEvent(() => payment && onCompleted(payment));
  useEffect(() => {
    if (!completed) return undefined;
    announce();
    const timer = setTimeout(closeCheckout, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [completed]);

  return {
    payment,
    creating: busy,
    update: setKnown,
    create: (body: z.input<typeof paymentRequest>) =>
      run(async () => setKnown(await api('POST /api/payments/lightning', { body }))),
  };
}

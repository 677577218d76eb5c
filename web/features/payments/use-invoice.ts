import { useState } from 'react';
import type { z } from 'zod';
import { Problem } from '#domain/problem.ts';
import type { paymentRequest, PaymentView } from '#domain/protocol/payments.ts';
import { api } from '#web/live/api.ts';
import { useReconnecting } from '#web/live/connection.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { useAction } from '#web/ui/toast.ts';

type Request = z.input<typeof paymentRequest>;

const wasPaid = ({ status }: PaymentView) => status === 'completed' || status === 'credited';

/**
 * This lists the payments that have arrived since the dialog opened or made its `latest` invoice,
 * whichever dialog or tab asked for them.
 */
export function usePaidMeanwhile(latest: string | undefined) {
  const paid = useAccount().state?.payments.filter(wasPaid);
  const [start, setStart] = useState<{ latest: string | undefined; paid: string[] }>();
  if (paid && (!start || start.latest !== latest))
    setStart({ latest, paid: paid.map(({ paymentHash }) => paymentHash) });
  return paid?.filter(({ paymentHash }) => start?.paid.includes(paymentHash) === false) ?? [];
}

/** This asks once more about an open invoice, and is false until that is answered or fails. */
export function useLastCheck(
  open: PaymentView | undefined,
  update: (payment: PaymentView) => void,
) {
  const { data, error } = useLoad(open?.paymentHash ?? '', null, async () => {
    if (!open) return true;
    const params = { paymentHash: open.paymentHash };
    update(await api('GET /api/payments/:paymentHash/status', { params }));
    return true;
  });
  return !open || data !== undefined || error !== undefined;
}

export function useInvoice(initial?: PaymentView) {
  const [known, setKnown] = useState(initial);
  const streamed = useAccount().state?.payments.find(
    ({ paymentHash }) => paymentHash === known?.paymentHash,
  );
  const offline = useReconnecting();
  const [refusal, setRefusal] = useState<Problem>();
  const { busy, run } = useAction(
    'Payment Error',
    'Failed to create Lightning payment. Please try again.',
  );

  async function create(body: Request) {
    setRefusal(undefined);
    try {
      setKnown(await api('POST /api/payments/lightning', { body }));
    } catch (error) {
      if (error instanceof Problem) setRefusal(error);
      throw error;
    }
  }

  // An invoice that has ended stays ended, whichever source said so first. For an open invoice the
  // stream is trusted, unless it is down.
  const trustsStream = known?.status === 'pending' && (streamed?.status !== 'pending' || !offline);

  return {
    payment: (trustsStream && streamed) || known,
    refusal,
    creating: busy,
    update: setKnown,
    create: (body: Request) => run(() => create(body)),
  };
}

import { nameOfAddress } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import type { WithdrawalPreview } from '#domain/protocol/withdrawals.ts';
import { formatTime } from '#domain/time/display.ts';
import { Fact } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';

/** Enough of each end is kept to compare with what the wallet shows. */
const shorten = (text: string) => `${text.slice(0, 12)}…${text.slice(-8)}`;

export function WithdrawalSummary({ preview }: { preview: WithdrawalPreview }) {
  const { amount, feeCap, lightningAddress, invoice, sentBefore } = preview;
  return (
    <>
      <dl className="rounded-xl bg-raised px-4 py-2">
        <Fact label="Amount">
          <span className="text-xl font-extrabold">{formatSats(amount)}</span>
        </Fact>
        {lightningAddress && <Fact label="To">{nameOfAddress(lightningAddress)}</Fact>}
        {invoice && <Fact label="To invoice">{shorten(invoice.text)}</Fact>}
        {invoice?.description && (
          <Fact label="Its note">
            <bdi>{invoice.description}</bdi>
          </Fact>
        )}
        <Fact label="Routing fee">Up to {formatSats(feeCap)}</Fact>
        <Fact label="In all">At most {formatSats(amount + feeCap)}</Fact>
      </dl>
      {feeCap < feeCapFor(amount) && (
        <Notice tone="yellow">
          So little is left for routing that it may find no route. The sats would then come back.
        </Notice>
      )}
      {sentBefore && (
        <Notice tone="yellow">
          You already sent {formatSats(amount)} there on {formatTime(sentBefore.createdAt)}
          {sentBefore.status === 'paid' ? ', and it arrived' : ', and it is on its way'}. This sends
          another {formatSats(amount)}.
        </Notice>
      )}
    </>
  );
}

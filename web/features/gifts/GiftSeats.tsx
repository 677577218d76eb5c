import { Gift } from 'lucide-react';
import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import type { GiftView } from '#domain/protocol/gifts.ts';
import { openCheckout } from '#web/features/payments/checkout.ts';
import { GIFTS } from '#web/features/payments/purchases.ts';
import { api } from '#web/live/api.ts';
import { useAccount, type PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

function OpenGift({ gift, poolId }: { gift: GiftView; poolId: string }) {
  const params = { id: poolId, giftId: gift.id };
  const [note, setNote] = useState(gift.note ?? '');
  const { run } = useAction('Error', 'That could not be done. Please try again.');
  const { run: runNote } = useAction('Note not saved', 'Please try again.');

  async function takeBack() {
    const { refund } = await api('DELETE /api/pools/:id/gifts/:giftId', { params });
    toast('Gift taken back', `${formatSats(refund)} went back to your balance.`);
  }

  return (
    <>
      <CopyField label="Gift link" text={gift.url ?? ''} />
      <div className="flex items-end gap-2">
        <TextField
          label="For (only you see this)"
          className="flex-1"
          maxLength={60}
          autoComplete="off"
          value={note}
          onChange={({ target }) => setNote(target.value)}
          onBlur={() =>
            runNote(() => api('PUT /api/pools/:id/gifts/:giftId', { params, body: { note } }))
          }
        />
        <ConfirmButton
          variant="quiet"
          className="shrink-0 px-2! text-sm"
          question={{
            title: 'Take this gift back?',
            description: `Its link stops working, and ${formatSats(gift.sats)} goes back to your balance.`,
            action: 'Take Back',
            dismiss: 'Keep Gift',
          }}
          onConfirm={() => run(takeBack)}
        >
          Take Back
        </ConfirmButton>
      </div>
    </>
  );
}

function MyGifts({ state: { pool, may } }: { state: PoolState }) {
  const load = usePagedLoad(pool.id, `${pool.version} ${useAccount().epoch}`, (cursor) =>
    api('GET /api/pools/:id/gifts', { params: { id: pool.id }, query: { cursor, limit: 25 } }),
  );
  const mayGive = pool.joinable && (pool.visibility === 'public' || may.includes('invite'));
  return (
    <>
      <p className="text-sm text-muted">
        Pay for someone, such as a player who gave you cash, and send them a link that works once. A
        gift holds no place until it is claimed, and comes back to you if joining closes first.
      </p>
      {mayGive && (
        <Button
          className="w-full"

          onClick={() => openCheckout({ type: 'gift', purchase: GIFTS, pool })}
        >
          <Gift /> Buy Gift Entries
        </Button>
      )}
      {!load.data && <Awaiting load={load}>Loading your gifts...</Awaiting>}
      <ul aria-label="Your gifts" className="divide-y empty:hidden">
        {load.data?.gifts.map((gift) => (
          <li key={gift.id} className="space-y-2 py-3 text-sm">
            {gift.status === 'open' ? (
              <OpenGift gift={gift} poolId={pool.id} />
            ) : (
              <p>
                {gift.claimedBy ? (
                  <>
                    Claimed by <bdi className="font-semibold">{gift.claimedBy}</bdi>
                  </>
                ) : (
                  'Returned to you'
                )}
                {gift.note && <bdi className="block text-xs text-muted">For {gift.note}</bdi>}
              </p>
            )}
          </li>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={load.data?.nextCursor} />
    </>
  );
}

export const GiftSeats = inDisclosure('Gift Entries', MyGifts);

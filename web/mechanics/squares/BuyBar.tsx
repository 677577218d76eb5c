import { clsx } from 'clsx';
import { Shuffle, Zap } from 'lucide-react';
import { formatPrice, formatSats } from '#domain/money/sats.ts';
import { roomForEntries } from '#domain/pools/entries.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { openCheckout, type Purchase } from '#web/features/payments/checkout.ts';
import { MORE_ENTRIES } from '#web/features/payments/purchases.ts';
import { STICKY_BAR } from '#web/features/picks/SubmitBar.tsx';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';

const SUCCESS = 'Your squares are on the grid. The digits are drawn when sales close.';

const ANY_SQUARES: Purchase = {
  ...MORE_ENTRIES,
  priceLabel: 'Price',
  many: { label: 'Squares', most: ({ pool, held }) => roomForEntries(pool, held) },
  freeTitle: 'Squares taken',
  success: SUCCESS,
};

const chosenSquares = (squares: number[]): Purchase => ({
  ...ANY_SQUARES,
  priceLabel: countOf(squares.length, 'square'),
  priceOf: ({ entryFee }) => entryFee * squares.length,
  many: undefined,
  invoiceFor: () => ({ squares }),
  async fromBalance(id, body) {
    const { entries } = await api('POST /api/pools/:id/entries', {
      params: { id },
      body: { ...body, squares },
    });
    const others = entries.flatMap(({ square = 0 }) => (squares.includes(square) ? [] : square));
    return others.length > 0
      ? `Someone was quicker to ${others.length > 1 ? 'some' : 'one'} of yours, so you have ${others.join(', ')} instead.`
      : undefined;
  },
});

export function BuyBar({ pool, chosen, room }: { pool: PoolView; chosen: number[]; room: number }) {
  const buy = (purchase: Purchase) => openCheckout({ type: 'entry_fee', pool, purchase });
  const verb = pool.entryFee > 0 ? 'Buy' : 'Take';
  const advice =
    room > 0
      ? `Tap the squares that you want. ${pool.entryFee > 0 ? `Each is ${formatSats(pool.entryFee)}.` : ''}`
      : 'You have all the squares that one person may.';
  return (
    <div className={clsx(STICKY_BAR, chosen.length === 0 && 'static!')}>
      <output className="min-w-0 text-sm font-semibold text-muted">
        {chosen.length > 0
          ? `${chosen.length} chosen${chosen.length === room ? ', the most you can' : ''}: ${formatPrice(pool.entryFee * chosen.length)}`
          : advice}
      </output>
      {chosen.length > 0 ? (
        <Button variant="primary" className="shrink-0" onClick={() => buy(chosenSquares(chosen))}>
          <Zap /> {verb} {countOf(chosen.length, 'Square')}
        </Button>
      ) : (
        <Button className="shrink-0" disabled={room === 0} onClick={() => buy(ANY_SQUARES)}>
          <Shuffle /> {verb} Any
        </Button>
      )}
    </div>
  );
}

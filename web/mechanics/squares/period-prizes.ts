import { FINAL } from '#domain/mechanics/squares/periods.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';

const STATUS_WORDS = { open: '', review: ', in review', paid: ', paid', unwon: '' };

/** The final is paid as a season is, and the periods before it as its weeks. */
export function periodPrizeInWords(pool: PoolView, period: string) {
  const { status, seasonPrize, weeklyPrizes } = pool;
  const early = weeklyPrizes.find(({ week }) => week === period);
  if (status === 'cancelled' && early?.status !== 'paid') return 'Refunded';
  if (period === FINAL.name)
    return (
      formatSats(seasonPrize) +
      STATUS_WORDS[status === 'completed' ? 'paid' : status === 'settling' ? 'review' : 'open']
    );
  if (!early) return 'No prize';
  return early.status === 'unwon'
    ? 'Moved on'
    : formatSats(early.sats) + STATUS_WORDS[early.status];
}

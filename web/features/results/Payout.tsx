import { sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import { formatMinutes } from '#domain/pools/review.ts';
import type { PoolEffect } from '#domain/protocol/effects.ts';
import { formatNumber } from '#domain/text.ts';

/** These words end a sentence such as "Prizes are paid". */
export function whenPaid({ disputed, reviewMinutes }: PoolEffect) {
  if (disputed) return 'once every dispute is decided';
  return reviewMinutes ? `after ${formatMinutes(reviewMinutes)}` : 'at once, for good';
}

export const HIDDEN_EFFECT =
  'Who would go out or win is not shown, since it depends on open picks.';

export function Payout({ effect: { winners, prizePool, fromOpenPicks } }: { effect: PoolEffect }) {
  if (winners.count === 0) return <p className="text-sm">Nobody wins a prize.</p>;
  const rows = winners.first.map(({ username, prize }) => [username, prize] as const);
  const others = winners.count - rows.length;
  const rest = prizePool - sum(winners.first.map(({ prize }) => prize));
  if (others > 0) rows.push([`${formatNumber(others)} more, in all`, rest]);
  return (
    <>
      <ul aria-label="Prizes" className="divide-y rounded-xl bg-raised px-3.5 text-sm">
        {rows.map(([who, sats]) => (
          <li key={who} className="flex justify-between gap-4 py-2 font-semibold">
            <bdi className="min-w-0 truncate">{who}</bdi>{' '}
            <span className="shrink-0 text-green">{formatSats(sats)}</span>
          </li>
        ))}
      </ul>
      {fromOpenPicks && (
        <p className="text-sm text-muted">
          Some picks are still open, so this can change until you send.
        </p>
      )}
    </>
  );
}

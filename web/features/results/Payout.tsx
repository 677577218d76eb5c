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

type Winners = PoolEffect['winners'];

function WinnerList({ label, winners, total }: { label: string; winners: Winners; total: number }) {
  const rows = winners.first.map(({ username, prize }) => [username, prize] as const);
  const others = winners.count - rows.length;
  const rest = total - sum(winners.first.map(({ prize }) => prize));
  if (others > 0) rows.push([`${formatNumber(others)} more, in all`, rest]);
  return (
    <ul aria-label={label} className="divide-y rounded-xl bg-raised px-3.5 text-sm">
      {rows.map(([who, sats], at) => (
        <li key={at} className="flex justify-between gap-4 py-2 font-semibold">
          <bdi className="min-w-0 truncate">{who}</bdi>{' '}
          <span className="shrink-0 text-green">{formatSats(sats)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Lists who wins each week that a change closes, and the season if it ends play. */
export function Payout({ effect }: { effect: PoolEffect }) {
  const { winners, weeks, endsPlay, seasonPrize } = effect;
  if (winners.count === 0 && weeks.length === 0)
    return <p className="text-sm">Nobody wins a prize.</p>;
  return (
    <>
      {weeks.map(({ week, prize, winners: won }) => (
        <div key={week} className="space-y-1">
          <p className="text-sm font-semibold text-muted">{week}</p>
          <WinnerList label={`${week} prizes`} winners={won} total={prize} />
        </div>
      ))}
      {endsPlay && winners.count > 0 && (
        <div className="space-y-1">
          {weeks.length > 0 && (
            <p className="text-sm font-semibold text-muted">
              {effect.bySquares ? 'Final' : 'The season'}
            </p>
          )}
          <WinnerList label="Prizes" winners={winners} total={seasonPrize} />
        </div>
      )}
      {effect.fromOpenPicks && (
        <p className="text-sm text-muted">
          Some picks are still open, so this can change until you send.
        </p>
      )}
    </>
  );
}

export const paysAnything = ({ endsPlay, weeks, free }: PoolEffect) =>
  !free && (endsPlay || weeks.length > 0);

export const staysPaid = ({ paidWeeks, bySquares }: PoolEffect) =>
  paidWeeks.map(
    (week) =>
      `${week} has been paid and stays paid.${bySquares ? '' : " Only the season's table changes."}`,
  );

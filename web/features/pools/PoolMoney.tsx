import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { Fact } from '#web/ui/figures.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { MoneyLine } from '../wallet/MoneyLine.tsx';

function PotStatement({ pool }: { pool: PoolView }) {
  const load = usePagedLoad(pool.id, pool.version, (cursor) =>
    api('GET /api/pools/:id/money', { params: { id: pool.id }, query: { cursor, limit: 10 } }),
  );
  if (!load.data) return <Awaiting load={load}>Loading the account...</Awaiting>;

  const { totals, lines, nextCursor } = load.data;
  const flows = {
    'Entries in': totals.entries,
    'Rebuys in': totals.rebuys,
    'Sponsored prize in': totals.sponsorship,
    'Prizes out': totals.prizes,
    'Refunds out': totals.refunds,
  };
  return (
    <>
      <dl className="rounded-xl bg-raised px-3.5 py-2">
        {Object.entries(flows).map(
          ([label, sats]) =>
            sats > 0 && (
              <Fact key={label} label={label}>
                {formatSats(sats)}
              </Fact>
            ),
        )}
        <Fact label="In the prize pool now">{formatSats(totals.held)}</Fact>
      </dl>
      <ul className="divide-y">
        {lines.map((line) => (
          <MoneyLine key={line.id} line={line} about={<bdi>{line.username}</bdi>} />
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={nextCursor} />
    </>
  );
}

export const PoolMoney = inDisclosure('Pool Money', PotStatement);

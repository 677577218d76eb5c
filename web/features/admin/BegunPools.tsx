import { Link } from '@tanstack/react-router';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { serverNow } from '#web/live/clock.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { StatusBadge } from '../pools/status.tsx';

const SHOWN = 10;

const urgency = (pool: PoolView) =>
  Number(pool.disputed || pool.awaitingTiebreaker) * 2 + Number(pool.status === 'settling');

/** The pools that are waiting for an administrator come first. */
export function BegunPools({ pools }: { pools: PoolView[] }) {
  const begun = pools
    .filter(({ startDate }) => startDate && Date.parse(startDate) <= serverNow())
    .toSorted((a, b) => urgency(b) - urgency(a) || b.prizePool - a.prizePool);
  if (begun.length === 0) return null;
  return (
    <Card
      title="Under Way"
      aside={begun.length > SHOWN && <Badge>{`${SHOWN} of ${begun.length}`}</Badge>}
    >
      <ul className="-mx-2">
        {begun.slice(0, SHOWN).map((pool) => (
          <li key={pool.id}>
            <Link
              to="/admin"
              search={{ pool: pool.id }}
              className="flex items-center gap-3 rounded-xl p-2 hover:bg-raised"
            >
              <span className="grid min-w-0 flex-1">
                <span className="truncate font-semibold">{pool.name}</span>
                <span className="text-xs text-muted">
                  {pool.type} · {pool.free ? 'Free' : formatSats(pool.prizePool)}
                  {pool.awaitingTiebreaker && ' · needs its tiebreaker answer'}
                </span>
              </span>
              <StatusBadge pool={pool} />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

import { clsx } from 'clsx';
import { formatSats } from '#domain/money/sats.ts';
import { countOf, formatNumber, formatPoints } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { Avatar } from '../entries/Avatar.tsx';

function Totals({ state: { pool, leaderboard, me } }: { state: PoolState }) {
  const load = usePagedLoad(pool.id, `${leaderboard.version} ${pool.version}`, (cursor) =>
    api('GET /api/pools/:id/season', { params: { id: pool.id }, query: { cursor, limit: 20 } }),
  );
  if (!load.data) return <Awaiting load={load}>Loading the season...</Awaiting>;
  const { pools, entries, nextCursor } = load.data;
  // Copies can share a label, such as "Matchday", and then only their names tell them apart.
  const labels = new Set(pools.map(({ week }) => week));
  const named = [
    ...new Set(pools.map(({ name, week }) => (labels.size < pools.length ? name : week))),
  ];
  return (
    <>
      <p className="text-sm text-muted">
        Totals across {countOf(pools.length, 'pool')}: {named.join(', ')}.
      </p>
      <ol aria-label="Season totals" className="-mx-2">
        {entries.map(({ userId, rank, username, played, score, prizes }) => (
          <li
            key={userId}
            className={clsx(
              'flex items-center gap-2 rounded-xl px-2 py-1',
              userId === me?.userId && 'bg-orange-wash',
            )}
          >
            <span className="min-w-6 shrink-0 text-center text-sm font-bold text-muted">
              {formatNumber(rank)}
            </span>
            <Avatar username={username} />
            <span className="grid min-w-0 flex-1">
              <bdi className="truncate font-semibold">{username}</bdi>
              <span className="text-xs text-muted">
                Played {formatNumber(played)}
                {prizes > 0 && ` · Won ${formatSats(prizes)}`}
              </span>
            </span>
            <span className="shrink-0 font-bold">{formatPoints(score)}</span>
          </li>
        ))}
      </ol>
      <Pager pages={load.pages} nextCursor={nextCursor} />
    </>
  );
}

export const SeasonTable = inDisclosure('Season Table', Totals);

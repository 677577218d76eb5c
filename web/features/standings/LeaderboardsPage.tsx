import { Trophy } from 'lucide-react';
import { hasSquares } from '#domain/pool-types/registry.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { formatDate } from '#domain/time/display.ts';
import { useLobby, usePool, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Pager, usePages } from '#web/ui/Pager.tsx';
import { Awaiting, Empty, Loading } from '#web/ui/states.tsx';
import { MorePools } from '../lobby/MorePools.tsx';
import { MOST_SHOWN, useMyPools } from '../lobby/use-my-pools.ts';
import { MineElsewhere, StandingList } from './StandingList.tsx';

const POOLS_PER_PAGE = 6;
const ROWS_PER_LIST = 10;

function Standings({ state }: { state: PoolState }) {
  const { pool, leaderboard, mine } = state;
  const { stats, aliveTitle } = screensOf(pool);
  const lists = [
    [aliveTitle, leaderboard.entries.filter(({ eliminated }) => !eliminated)],
    ['Eliminated', leaderboard.lastOut],
  ] as const;
  const listed = lists.flatMap(([, rows]) => rows.slice(0, ROWS_PER_LIST));
  const tiles = {
    [hasSquares(pool) ? 'Squares Sold' : 'Total Players']: leaderboard.total,
    ...stats(state),
    ...(!pool.free && { 'Sats Prize Pool': pool.prizePool }),
  };

  return (
    <>
      <dl className="grid grid-cols-2 gap-3 rounded-xl bg-raised p-3.5 sm:grid-cols-[repeat(4,auto)]">
        {Object.entries(tiles).map(([label, value]) => (
          <Stat key={label} label={label}>
            {formatNumber(value)}
          </Stat>
        ))}
      </dl>
      {leaderboard.total === 0 && (
        <p className="py-4 text-center text-muted">No participants yet</p>
      )}
      {lists.map(
        ([title, rows]) =>
          rows.length > 0 && (
            <div key={title} className="space-y-2">
              <h3 className="text-sm font-bold text-muted">{title}</h3>
              <StandingList label={title} rows={rows.slice(0, ROWS_PER_LIST)} />
            </div>
          ),
      )}
      <MineElsewhere mine={mine} shown={listed} />
    </>
  );
}

function PoolLeaderboard({ pool }: { pool: PoolView }) {
  const { state, refusal } = usePool(pool.id);
  if (refusal) return null;
  const badges = (
    <div className="flex gap-1">
      {pool.visibility === 'private' && <Badge>Private</Badge>}
      <Badge tone="orange">{pool.type}</Badge>
    </div>
  );
  return (
    <Card title={<span className="line-clamp-2">{pool.name}</span>} aside={badges}>
      <p className="-mt-3 text-sm text-muted">
        Start date: {formatDate(pool.startDate ?? pool.createdAt)}
      </p>
      {state ? <Standings state={state} /> : <Loading>Loading standings...</Loading>}
      <ButtonLink
        to="/pools/$id"
        params={{ id: pool.id }}
        hash="leaderboard"
        size="small"
        className="w-full"
      >
        Full table
      </ButtonLink>
    </Card>
  );
}

export function LeaderboardsPage() {
  const lobby = useLobby().state;
  const mine = useMyPools(MOST_SHOWN);
  const pages = usePages();
  const ready = lobby && mine.data;
  const own = mine.data?.pools.filter(({ status }) => status !== 'awaiting_funding') ?? [];
  const ownIds = new Set(own.map(({ id }) => id));
  const pools = ready ? [...own, ...lobby.pools.filter(({ id }) => !ownIds.has(id))] : [];
  const start = Number(pages.cursor ?? 0);
  const end = start + POOLS_PER_PAGE;

  return (
    <>
      <PageHeader title="Pool Leaderboards">Live standings, your own pools first.</PageHeader>
      {!ready && <Awaiting load={mine}>Loading pools...</Awaiting>}
      {ready && pools.length === 0 && <Empty icon={Trophy} title="No pools found" />}
      <div className="grid items-start gap-4 lg:grid-cols-2">
        {pools.slice(start, end).map((pool) => (
          <PoolLeaderboard key={pool.id} pool={pool} />
        ))}
      </div>
      <Pager pages={pages} nextCursor={end < pools.length ? String(end) : null} />
      {ready && end >= pools.length && <MorePools />}
    </>
  );
}

import { Users } from 'lucide-react';
import { useState } from 'react';
import { isEnded } from '#domain/pools/status.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { Pager, usePages } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { StandingList } from './StandingList.tsx';

/** The top of the table comes with the stream. A page further down is read again as it changes. */
export function Ranking({ state }: { state: PoolState }) {
  const { pool, leaderboard } = state;
  const [official, setOfficial] = useState(false);
  const inProgress = state.live.entries.length > 0;
  const [table, me, route] =
    inProgress && !official
      ? ([state.live, state.liveMe, 'GET /api/pools/:id/live'] as const)
      : ([leaderboard, state.me, 'GET /api/pools/:id/leaderboard'] as const);

  const pages = usePages();
  const { cursor } = pages;
  const limit = leaderboard.entries.length;
  const lower = useLoad(`${route} ${pool.id} ${cursor}`, cursor && table.version, async () =>
    cursor ? api(route, { params: { id: pool.id }, query: { cursor, limit } }) : undefined,
  );

  const top = {
    entries: table.entries,
    nextCursor: leaderboard.total > limit ? String(limit) : null,
  };
  const page = cursor ? lower.data : top;
  const separated =
    table.entries.some(({ rank }) => rank > 1) ||
    leaderboard.leaders < leaderboard.total ||
    pool.status === 'settling';
  const projected = separated && !isEnded(pool.status);
  const look = { projected, best: table.entries[0]?.score };
  const meElsewhere = me && page?.entries.every(({ entryId }) => entryId !== me.entryId);

  return (
    <Card title="Leaderboard" aside={<Badge>{countOf(leaderboard.total, 'participant')}</Badge>}>
      {inProgress && (
        <SwitchField
          label="If it ended now"
          hint={official ? 'Showing final results only.' : 'Only final results pay.'}
          checked={!official}
          onChange={({ target }) => setOfficial(!target.checked)}
        />
      )}
      {leaderboard.total === 0 && <Empty icon={Users} title="No participants yet" />}
      {page ? (
        <StandingList label="Standings" rows={page.entries} {...look} />
      ) : (
        <Awaiting load={lower}>Loading standings...</Awaiting>
      )}
      {meElsewhere && (
        <div className="border-t pt-3">
          <StandingList label="Your standing" rows={[me]} {...look} />
        </div>
      )}
      <Pager pages={pages} nextCursor={page?.nextCursor} />
    </Card>
  );
}

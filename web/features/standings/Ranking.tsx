import { Users } from 'lucide-react';
import { useState } from 'react';
import { periodNoun } from '#domain/pools/matchdays.ts';
import { isEnded } from '#domain/pools/status.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pager, usePages } from '#web/ui/Pager.tsx';
import { Segments } from '#web/ui/Segments.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { later } from '#web/ui/later.tsx';
import { Awaiting, Empty, Loading } from '#web/ui/states.tsx';
import { MineElsewhere, StandingList } from './StandingList.tsx';

const WeekRanking = later(
  async () => (await import('./WeekRanking.tsx')).WeekRanking,
  <Loading>Loading standings...</Loading>,
);

/** The top of the table comes with the stream. A page further down is read again as it changes. */
function SeasonRanking({ state, live }: { state: PoolState; live: boolean }) {
  const { pool, leaderboard } = state;
  const [table, mine, route] = live
    ? ([state.live, state.liveMine, 'GET /api/pools/:id/live'] as const)
    : ([leaderboard, state.mine, 'GET /api/pools/:id/leaderboard'] as const);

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
  const look = { projected: separated && !isEnded(pool.status), best: table.entries[0]?.score };

  return (
    <>
      {leaderboard.total === 0 && <Empty icon={Users} title="No participants yet" />}
      {page ? (
        <>
          <StandingList label="Standings" rows={page.entries} {...look} />
          <MineElsewhere mine={state.me ? mine : []} shown={page.entries} {...look} />
        </>
      ) : (
        <Awaiting load={lower}>Loading standings...</Awaiting>
      )}
      {pool.dropWorstWeeks > 0 && (
        <p className="text-xs text-muted">
          Totals leave out each entry's worst {countOf(pool.dropWorstWeeks, 'week')}, of those that
          are over. One always counts.
        </p>
      )}
      <Pager pages={pages} nextCursor={page?.nextCursor} />
    </>
  );
}

export function Ranking({ state }: { state: PoolState }) {
  const { pool, leaderboard } = state;
  const [official, setOfficial] = useState(false);
  const [byWeek, setByWeek] = useState(false);
  const inProgress = state.live.entries.length > 0;
  const weeks = weeksOf([...screensOf(pool).slots(state), ...pool.weeklyPrizes]);
  const hasWeeks = leaderboard.total > 0 && (weeks.length > 1 || pool.weeklyPrizes.length > 0);
  const Table = byWeek && hasWeeks ? WeekRanking : SeasonRanking;

  return (
    <Card
      title="Leaderboard"
      aside={
        inProgress && !official ? (
          <Badge tone="red">With live scores</Badge>
        ) : (
          <Badge>{countOf(leaderboard.total, 'participant')}</Badge>
        )
      }
    >
      {hasWeeks && (
        <Segments
          options={[
            [false, 'Season'],
            [true, `By ${periodNoun(pool)}`],
          ]}
          value={byWeek}
          onChange={setByWeek}
        />
      )}
      <Table state={state} live={inProgress && !official} />
      {/* The switch is below the table, so that a kickoff moves no row. */}
      {inProgress && (
        <SwitchField
          label="If it ended now"
          hint={
            official
              ? 'Showing final results only.'
              : `Only final results ${pool.free ? 'count' : 'pay'}.`
          }
          checked={!official}
          onChange={({ target }) => setOfficial(!target.checked)}
        />
      )}
    </Card>
  );
}

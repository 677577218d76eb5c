import { weeksOf } from '#domain/pools/weeks.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Disclosure } from '#web/ui/Disclosure.tsx';
import { later } from '#web/ui/later.tsx';
import { Awaiting, Loading } from '#web/ui/states.tsx';

const RankChart = later(
  async () => (await import('./RankChart.tsx')).RankChart,
  <Loading>Loading the chart...</Loading>,
);

function History({ state: { pool, leaderboard } }: { state: PoolState }) {
  const load = useLoad(pool.id, leaderboard.version, () =>
    api('GET /api/pools/:id/rank-history', { params: { id: pool.id } }),
  );
  if (!load.data) return <Awaiting load={load}>Loading the chart...</Awaiting>;
  return <RankChart {...load.data} />;
}

/** The chart appears once two weeks have results, since a line needs two points. */
export function RankHistory({ state }: { state: PoolState }) {
  const played = screensOf(state.pool)
    .slots(state)
    .filter(({ decided }) => decided);
  if (weeksOf(played).length < 2 || state.leaderboard.total === 0) return null;
  return (
    <Disclosure title="Rank by Week">
      <History state={state} />
    </Disclosure>
  );
}

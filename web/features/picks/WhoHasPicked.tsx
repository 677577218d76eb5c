import { RefreshCw, Users } from 'lucide-react';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Disclosure } from '#web/ui/Disclosure.tsx';
import { Pager, usePages } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { useGridVersion } from './use-grid.ts';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

function Progress({ state }: { state: PoolState }) {
  const { id } = state.pool;
  const picker = useWeek(screensOf(state.pool).slots(state), ({ decided }) => !decided);
  const pages = usePages();
  const query = { week: picker.week || undefined, cursor: pages.cursor };
  const load = useLoad(JSON.stringify(query), useGridVersion(state), () =>
    api('GET /api/pools/:id/progress', { params: { id }, query }),
  );
  if (!load.data) return <Awaiting load={load}>Loading picks...</Awaiting>;

  const { progress, nextCursor } = load.data;
  const behindFirst = progress.toSorted((a, b) => b.wanted - b.made - (a.wanted - a.made));
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <WeekPicker {...picker} />
        {/* Saving a pick tells nobody else, so new ones must be asked for. */}
        <Button variant="quiet" size="small" onClick={load.reload}>
          <RefreshCw /> Refresh
        </Button>
      </div>
      {progress.length === 0 && <Empty icon={Users} title="No participants yet" />}
      <ul aria-label="Picks made" className="divide-y">
        {behindFirst.map(({ entryId, username, made, wanted }) => (
          <li key={entryId} className="flex items-center justify-between gap-3 py-2">
            <bdi className="truncate font-semibold">{username}</bdi>
            <Badge tone={made >= wanted ? 'green' : 'yellow'}>
              {made}/{wanted}
            </Badge>
          </li>
        ))}
      </ul>
      <Pager pages={pages} nextCursor={nextCursor} />
    </>
  );
}

export const WhoHasPicked = ({ state }: { state: PoolState }) => (
  <Disclosure title="Who Has Picked">
    <Progress state={state} />
  </Disclosure>
);

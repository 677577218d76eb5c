import { Check, Users } from 'lucide-react';
import { formatNumber } from '#domain/text.ts';
import { api, type Reply } from '#web/live/api.ts';
import { useMembers, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { EntrantName } from './EntrantName.tsx';
import { NudgeButton } from './NudgeButton.tsx';
import { ENTRANTS_PER_PAGE, useGridVersion } from './use-grid.ts';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

type Row = Reply<'GET /api/pools/:id/progress'>['progress'][number];

function Count({ made, wanted, toPick, eliminated }: Row) {
  if (eliminated) return <Badge>Out</Badge>;
  const count = `${made}/${wanted}`;
  if (toPick > 0) return <Badge tone="yellow">{`${count} · ${toPick} to pick`}</Badge>;
  if (made < wanted) return <Badge>{`${count} · ${wanted - made} missed`}</Badge>;
  return (
    <Badge tone="green">
      <Check /> {count}
    </Badge>
  );
}

function Progress({ state }: { state: PoolState }) {
  const { id, version: edits } = state.pool;
  const picker = useWeek(screensOf(state.pool).slots(state), ({ decided }) => !decided);
  const members = useMembers(id);
  // A change announced while the socket was down is lost, so each new snapshot counts as one.
  const version = [
    useGridVersion(state),
    edits,
    members.epoch,
    members.state?.progressChanges,
  ].join();
  const query = { week: picker.week || undefined, limit: ENTRANTS_PER_PAGE };
  const load = usePagedLoad(picker.week, version, (cursor) =>
    api('GET /api/pools/:id/progress', { params: { id }, query: { ...query, cursor } }),
  );
  if (!load.data) return <Awaiting load={load}>Loading picks...</Awaiting>;

  const { progress, playing, behind, nextCursor } = load.data;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <WeekPicker {...picker} pool={state.pool} />
        <output className="text-sm font-semibold">
          {formatNumber(behind)} of {formatNumber(playing)} still to pick
        </output>
      </div>
      {state.may.includes('nudge') && playing > 0 && <NudgeButton pool={state.pool} />}
      {progress.length === 0 && <Empty icon={Users} title="No participants yet" />}
      <ul aria-label="Picks made" className="divide-y">
        {progress.map((row) => (
          <li key={row.entryId} className="flex items-center justify-between gap-3 py-2">
            <EntrantName {...row} />
            <Count {...row} />
          </li>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={nextCursor} />
    </>
  );
}

export const WhoHasPicked = inDisclosure('Who Has Picked', Progress);

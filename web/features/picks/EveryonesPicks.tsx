import { EyeOff } from 'lucide-react';
import { weeksOf } from '#domain/pools/weeks.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import type { SlotView } from '#web/mechanics/screens.ts';
import { inCard } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { PicksTable } from './PicksTable.tsx';
import { useSplits } from './splits.tsx';
import { useGrid, useGridVersion } from './use-grid.ts';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

/** The grid opens at the latest week that has begun, since the next has nothing to show. */
function weekToShow(slots: SlotView[], lockedThrough: string | null) {
  const begun = weeksOf(
    slots.filter(({ locksAt }) => locksAt && lockedThrough && locksAt <= lockedThrough),
  );
  const weeks = weeksOf(slots);
  const next = weeks.findIndex((week) => !begun.includes(week));
  return next === -1 ? weeks.at(-1) : weeks[Math.max(0, next - 1)];
}

/** My own row is read separately, because it heads every page. */
function useOwnRow(state: PoolState, week: string | undefined) {
  const [params, entryId] = [{ id: state.pool.id }, state.me?.entryId];
  return useLoad(`${entryId} ${week}`, useGridVersion(state), async () =>
    entryId
      ? api('GET /api/pools/:id/picks/all', { params, query: { week, entryId } })
      : { entrants: [], picks: [] },
  );
}

function Week({ state, week, slots }: { state: PoolState; week?: string; slots: SlotView[] }) {
  const grid = useGrid(state, week);
  const own = useOwnRow(state, week);
  const splits = useSplits(state, week);
  if (!grid.data || !own.data || !splits.data) {
    const failed = [grid, own, splits].find(({ error }) => error);
    return <Awaiting load={failed ?? grid}>Loading picks...</Awaiting>;
  }

  const { shownSlots, hidden, nextCursor } = grid.data;
  const mine = state.me?.entryId;
  const anyShown = shownSlots.length > 0;
  const rivals = anyShown ? grid.data.entrants.filter(({ entryId }) => entryId !== mine) : [];
  const theirs = grid.data.picks.filter(({ participantId }) => participantId !== mine);
  return (
    <>
      {hidden && <Notice>{hidden}</Notice>}
      {anyShown || own.data.picks.length > 0 ? (
        <PicksTable
          {...{ state, slots, shownSlots }}
          entrants={[...own.data.entrants, ...rivals]}
          picks={[...own.data.picks, ...theirs]}
          splits={splits.data.splits}
        />
      ) : (
        <Empty icon={EyeOff} title="No Picks Available" />
      )}
      {anyShown && slots.length > 2 && (
        <p className="text-xs text-muted sm:hidden">Swipe the grid sideways for more.</p>
      )}
      {anyShown && <Pager pages={grid.pages} nextCursor={nextCursor} />}
    </>
  );
}

function Grid({ state }: { state: PoolState }) {
  const all = screensOf(state.pool).slots(state);
  const first = weekToShow(all, state.pool.lockedThrough);
  const picker = useWeek(all, ({ week }) => week === first);
  const slots = all.filter(({ week }) => week === picker.week);
  return (
    <>
      <WeekPicker {...picker} pool={state.pool} />
      <Week state={state} week={picker.week || undefined} slots={slots} />
    </>
  );
}

export const EveryonesPicks = inCard("Everyone's Picks", Grid);

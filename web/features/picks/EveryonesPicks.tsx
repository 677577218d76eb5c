import { Check, EyeOff, X } from 'lucide-react';
import { groupBy } from '#domain/collections.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import { findTeam, type League } from '#domain/sports/teams.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Disclosure } from '#web/ui/Disclosure.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { useGrid } from './use-grid.ts';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

function PickChip({ pick, league }: { pick: SharedPick; league: League | undefined }) {
  const { isCorrect } = pick;
  const Mark = isCorrect ? Check : X;
  return (
    <li title={pick.slotName} className="flex max-w-full">
      <Badge tone={isCorrect === null ? 'grey' : isCorrect ? 'green' : 'red'}>
        {isCorrect !== null && <Mark aria-label={isCorrect ? 'Right:' : 'Wrong:'} />}
        {findTeam(league, pick.pick)?.nickname ??
          (pick.pick === 'draw' ? `Draw in ${pick.slotName}` : pick.pick)}
        {typeof pick.confidence === 'number' && ` (${pick.confidence})`}
      </Badge>
    </li>
  );
}

function Grid({ state }: { state: PoolState }) {
  const slots = screensOf(state.pool).slots(state);
  const picker = useWeek(slots, ({ decided }) => !decided);
  const grid = useGrid(state, picker.week || undefined);
  if (!grid.data) return <Awaiting load={grid}>Loading picks...</Awaiting>;

  const { picks, hidden, nextCursor } = grid.data;
  const order = new Map(slots.map(({ key }, index) => [key, index]));
  const inOrder = (a: SharedPick, b: SharedPick) =>
    (order.get(a.slot) ?? 0) - (order.get(b.slot) ?? 0);
  return (
    <>
      <WeekPicker {...picker} />
      {hidden && <Notice>{hidden}</Notice>}
      {picks.length === 0 && <Empty icon={EyeOff} title="No Picks Available" />}
      <ul className="divide-y">
        {[...groupBy(picks, ({ username }) => username)].map(([username, own]) => (
          <li key={username} className="space-y-1.5 py-2.5 first:pt-0">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 font-semibold">
              {username}
              {own[0]?.tiebreakerPick != null && (
                <span className="text-xs font-normal text-muted">
                  Tiebreaker: {own[0].tiebreakerPick}
                </span>
              )}
            </p>
            <ul aria-label={`Picks of ${username}`} className="flex flex-wrap gap-1.5">
              {own.toSorted(inOrder).map((pick) => (
                <PickChip key={pick.id} pick={pick} league={typeOf(state.pool).league} />
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <Pager pages={grid.pages} nextCursor={nextCursor} />
    </>
  );
}

export const EveryonesPicks = ({ state }: { state: PoolState }) => (
  <Disclosure title="Everyone's Picks">
    <Grid state={state} />
  </Disclosure>
);

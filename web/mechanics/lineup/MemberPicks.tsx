import { EyeOff } from 'lucide-react';
import { groupBy, sum } from '#domain/collections.ts';
import { PLACE_IDS, type Place } from '#domain/mechanics/lineup/players.ts';
import { POINT } from '#domain/pools/standings.ts';
import { useGrid } from '#web/features/picks/use-grid.ts';
import { useWeek } from '#web/features/picks/use-week.ts';
import { WeekPicker } from '#web/features/picks/WeekPicker.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { inCard } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { lineupSlots } from './board.ts';
import { Breakdown, fantasyPoints } from './Breakdown.tsx';
import { useStatistics } from './use-players.ts';

const placeOf = ({ slotName }: { slotName: string }) => PLACE_IDS.indexOf(slotName as Place);

function Lineups({ state }: { state: PoolState }) {
  const picker = useWeek(lineupSlots(state), ({ decided }) => !decided);
  const grid = useGrid(state, picker.week || undefined);
  const { statistics } = useStatistics(state, picker.week);
  if (!grid.data) return <Awaiting load={grid}>Loading picks...</Awaiting>;

  const { picks, hidden, nextCursor } = grid.data;

  const voided = new Set(state.games.flatMap(({ id, status }) => (status === 'void' ? id : [])));
  return (
    <>
      <WeekPicker {...picker} />
      {hidden && <Notice>{hidden}</Notice>}
      {picks.length === 0 && <Empty icon={EyeOff} title="No Picks Available" />}
      <div className="divide-y">
        {[...groupBy(picks, ({ participantId }) => participantId)].map(([entryId, own]) => (
          <details key={entryId} className="py-2.5">
            <summary className="font-semibold">
              <bdi>{own[0]?.teamName ?? own[0]?.username}</bdi>{' '}
              {own[0]?.teamName && (
                <bdi className="text-xs font-normal text-muted">{own[0].username}</bdi>
              )}
              <span className="float-right">
                {fantasyPoints(sum(own.map(({ pointsAwarded }) => pointsAwarded)) * POINT)}
              </span>
            </summary>
            <ul className="space-y-1.5 pt-2 pl-4 text-sm">
              {own
                .toSorted((a, b) => placeOf(a) - placeOf(b))
                .map((pick) => (
                  <li key={pick.id}>
                    <p className="flex justify-between gap-3 font-medium">
                      {pick.slotName} {pick.pick}{' '}
                      <span>{fantasyPoints(pick.pointsAwarded * POINT)}</span>
                    </p>
                    {!voided.has(pick.slot) && (
                      <Breakdown line={statistics[String(pick.playerId)]} pool={state.pool} />
                    )}
                  </li>
                ))}
            </ul>
          </details>
        ))}
      </div>
      <Pager pages={grid.pages} nextCursor={nextCursor} />
    </>
  );
}

export default inCard("Everyone's Picks", Lineups);

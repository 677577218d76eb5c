import { keyOf } from '#domain/mechanics/elimination/weeks.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { weekName, weekNumber } from '#domain/pools/weeks.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { useWeek } from '#web/features/picks/use-week.ts';
import { WeekPicker } from '#web/features/picks/WeekPicker.tsx';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { PickHistory } from './PickHistory.tsx';
import { RebuyCard } from './RebuyCard.tsx';
import { SplitCard } from './SplitCard.tsx';
import { TeamChooser } from './TeamChooser.tsx';
import type { Picking } from './use-choices.ts';
import { useWeeks, type TeamOption } from './weeks.ts';

function WeeklyPick(picking: Picking & { poolId: string }) {
  const named = picking.weeks.map((week) => ({ ...week, week: weekName(week.number) }));
  const picker = useWeek(named, ({ number, options, complete }) => {
    const held = picking.saved.get(number);
    return (
      !complete &&
      (held ? !held.result : options.size === 0 || [...options.values()].some(picking.isOpen))
    );
  });
  const week = named.find((candidate) => candidate.week === picker.week);
  return (
    <Card title="Your Pick" aside={<WeekPicker {...picker} />}>
      {week && <TeamChooser week={week} {...picking} />}
    </Card>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  const { pool, me } = state;
  const sheet = useSheet<PickView>(pool.id);
  const timing = useWeeks(state);
  if (!sheet.data || !me) return <Awaiting load={sheet}>Loading picks...</Awaiting>;

  const teams = new Map(sheet.data.picks.map(({ week, pick }) => [weekNumber(week), keyOf(pick)]));
  const picks = timing.weeks.flatMap(({ number, options }): [number, TeamOption][] => {
    const option = options.get(teams.get(number) ?? '');
    return option && number <= (me.eliminatedWeek ?? Infinity) ? [[number, option]] : [];
  });
  const playing = isInPlay(pool.status);

  return (
    <>
      {me.eliminatedWeek !== null && (
        <Notice tone="red" announce>
          You were eliminated in {weekName(me.eliminatedWeek)}.
        </Notice>
      )}
      {playing && me.eliminated && pool.rebuyEnabled && (
        <RebuyCard pool={pool} userId={me.userId} />
      )}
      {playing && !me.eliminated && (
        <WeeklyPick {...timing} poolId={pool.id} entryId={me.entryId} saved={new Map(picks)} />
      )}
      {playing && !me.eliminated && <SplitCard state={state} />}
      {picks.length > 0 && (
        <Card title="Your Teams">
          <PickHistory pool={pool} picks={picks} isLocked={timing.isLocked} />
        </Card>
      )}
    </>
  );
}

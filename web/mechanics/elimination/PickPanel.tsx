import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { weekName } from '#domain/pools/weeks.ts';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { AutoPickNote } from '#web/features/picks/automatic.tsx';
import { WithTeamForm } from '#web/features/picks/team-form.tsx';
import { useSaver } from '#web/features/picks/use-saver.ts';
import { useWeek } from '#web/features/picks/use-week.ts';
import { WeekPicker } from '#web/features/picks/WeekPicker.tsx';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { PickHistory } from './PickHistory.tsx';
import { RebuyCard } from './RebuyCard.tsx';
import { SplitCard } from './SplitCard.tsx';
import { TeamChooser, type Picking } from './TeamChooser.tsx';
import { useWeeks, type TeamOption } from './weeks.ts';

function WeeklyPick({ state, ...picking }: Picking & { state: PoolState }) {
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
      <WithTeamForm state={state}>
        {week && <TeamChooser key={week.number} week={week} {...picking} />}
      </WithTeamForm>
    </Card>
  );
}

function Season({ state, sheet, me }: { state: PoolState; sheet: SheetView; me: StandingView }) {
  const { pool } = state;
  const timing = useWeeks(state);
  const saver = useSaver(state, sheet);

  const teamsBy = (teamIn: (week: string) => string | undefined) =>
    timing.weeks.flatMap(({ number, options }): [number, TeamOption][] => {
      const option = options.get(nflTeamKey(teamIn(weekName(number)) ?? ''));
      return option && number <= (me.eliminatedWeek ?? Infinity) ? [[number, option]] : [];
    });
  const picks = teamsBy((week) => sheet.picks.find((pick) => pick.week === week)?.pick);
  const chosen = teamsBy((week) => saver.chosenAt<PickView>({ where: { week }, name: week })?.pick);
  const playing = isInPlay(pool.status);

  return (
    <>
      {me.eliminatedWeek !== null && (
        <Notice tone="red" announce>
          {state.mine.length > 1 ? 'This entry was' : 'You were'} eliminated in{' '}
          {weekName(me.eliminatedWeek)}.
        </Notice>
      )}
      {playing && me.eliminated && pool.rebuyEnabled && <RebuyCard pool={pool} me={me} />}
      {playing && !me.eliminated && (
        <WeeklyPick
          state={state}
          {...timing}
          saver={saver}
          livesLeft={me.livesLeft}
          saved={new Map(picks)}
          chosen={new Map(chosen)}
        />
      )}
      {(!playing || me.eliminated) && <SaveNotices saver={saver} />}
      {playing && !me.eliminated && <SplitCard state={state} />}
      {picks.length > 0 && (
        <Card title="Your Teams">
          <PickHistory pool={pool} picks={picks} saved={sheet.picks} isLocked={timing.isLocked} />
          <AutoPickNote pool={pool} picks={sheet.picks} />
        </Card>
      )}
    </>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  const load = useSheet<PickView>(state);
  if (!load.data || !state.me) return <Awaiting load={load}>Loading picks...</Awaiting>;
  return <Season state={state} sheet={load.data} me={state.me} />;
}

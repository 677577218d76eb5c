import { CalendarOff } from 'lucide-react';
import { useState } from 'react';
import { groupBy } from '#domain/collections.ts';
import { keyOf } from '#domain/mechanics/elimination/weeks.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { GameStatus, kickoffOf } from '#web/features/picks/GameStatus.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { TeamButton } from '#web/features/picks/TeamButton.tsx';
import { saveSheet } from '#web/live/hooks.ts';
import { Empty } from '#web/ui/states.tsx';
import { toast, toastFailure, useAction } from '#web/ui/toast.ts';
import type { SurvivorWeek, TeamOption } from './weeks.ts';

const WORDS = {
  create: {
    label: 'Submit Pick',
    done: 'Pick Submitted!',
    failure: ['Pick Submission Error', 'Failed to submit pick. Please try again.'],
  },
  update: {
    label: 'Update Pick',
    done: 'Pick Updated!',
    failure: ['Pick Update Error', 'Failed to update pick. Please try again.'],
  },
} as const;

interface TeamChooserProps {
  poolId: string;
  week: SurvivorWeek;
  /** My saved teams, by week. */
  saved: ReadonlyMap<number, TeamOption>;
  isLocked: (option: TeamOption) => boolean;
  isOpen: (option: TeamOption) => boolean;
}

export function TeamChooser({ poolId, week, saved, isLocked, isOpen }: TeamChooserProps) {
  const held = saved.get(week.number);
  const words = WORDS[held ? 'update' : 'create'];
  const { busy, run } = useAction(words.failure[0], words.failure[1]);
  const [chosen, choose] = useState<{ week: number; team: string }>();
  const name = weekName(week.number);
  if (week.options.size === 0)
    return <Empty icon={CalendarOff} title={`No teams available for ${name}`} />;

  const options = [...week.options.values()];
  const heldLocked = held !== undefined && isLocked(held);
  const wanted = chosen?.week === week.number ? week.options.get(chosen.team) : undefined;
  const change = wanted && wanted !== held && isOpen(wanted) && !heldLocked ? wanted : undefined;
  const usedIn = new Map([...saved].map(([number, { team }]) => [keyOf(team), number]));

  function tap(option: TeamOption) {
    if (busy) return toastFailure('Please Wait', 'Your previous pick is still being processed.');
    if (heldLocked)
      return toastFailure('Pick Locked', 'This pick cannot be changed after the deadline.');
    if (option === held && !change)
      return toast('Same Pick', 'You have already selected this team for this week.');
    return choose(option === change ? undefined : { week: week.number, team: keyOf(option.team) });
  }

  async function submit() {
    await saveSheet(poolId, { picks: [{ week: name, pick: change?.team }] });
    choose(undefined);
    toast(words.done, `${change?.team} in ${name}.`);
  }

  const teamButton = (option: TeamOption) => {
    const used = option === held ? undefined : usedIn.get(keyOf(option.team));
    return (
      <TeamButton
        key={option.team}
        team={option.team}
        league="nfl"
        selected={option === (change ?? held)}
        disabled={used !== undefined || (option !== held && !isOpen(option))}
        note={used ? `Used in ${weekName(used)}` : option === held && change && 'Saved now'}
        onClick={() => tap(option)}
      />
    );
  };

  return (
    <>
      <p className="text-sm text-muted">
        Choose one team to win. You cannot use it again, and if it loses you are out.
        {options.some(({ game }) => game) && ' Home teams are on the right.'}
      </p>
      <div className="grid gap-x-6 gap-y-3 md:grid-cols-2">
        {[...groupBy(options, ({ game }) => game?.view)].map(([game, teams]) =>
          game ? (
            <div key={game.id} className="min-w-0 space-y-1">
              <p className="flex flex-wrap justify-between gap-x-2 text-xs text-muted">
                <span>{kickoffOf(game)}</span>
                <GameStatus game={game} locked={teams.some(isLocked)} />
              </p>
              <div className="grid grid-cols-2 gap-1.5">{teams.map(teamButton)}</div>
            </div>
          ) : (
            <div key="all" className="grid grid-cols-2 gap-1.5 md:col-span-2 md:grid-cols-4">
              {teams.map(teamButton)}
            </div>
          ),
        )}
      </div>
      <SubmitBar
        unsaved={Number(change !== undefined)}
        summary={held ? `${heldLocked ? 'Locked' : 'Saved'}: ${held.team}` : `No pick for ${name}`}
        label={words.label}
        busy={busy}
        onSubmit={() => run(submit)}
      />
    </>
  );
}

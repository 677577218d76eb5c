import { CalendarOff } from 'lucide-react';
import { groupBy } from '#domain/collections.ts';
import { keyOf } from '#domain/mechanics/elimination/weeks.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { GameStatus, kickoffOf } from '#web/features/picks/GameStatus.tsx';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { TeamButton } from '#web/features/picks/TeamButton.tsx';
import { Empty } from '#web/ui/states.tsx';
import { toast, toastFailure, useAction } from '#web/ui/toast.ts';
import { useChoices, type Picking } from './use-choices.ts';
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

interface TeamChooserProps extends Picking {
  poolId: string;
  week: SurvivorWeek;
}

export function TeamChooser({ poolId, week, ...picking }: TeamChooserProps) {
  const { saved, isLocked, isOpen } = picking;
  const held = saved.get(week.number);
  const words = WORDS[held ? 'update' : 'create'];
  const { busy, run } = useAction(words.failure[0], words.failure[1]);
  const { draft, changes } = useChoices(picking, busy);

  const name = weekName(week.number);
  const options = [...week.options.values()];
  const heldLocked = held !== undefined && isLocked(held);
  const change = changes.get(week.number);
  const usedIn = new Map(
    [...changes, ...saved].flatMap(([number, { team }]) =>
      number === week.number ? [] : [[keyOf(team), number] as const],
    ),
  );

  function tap(option: TeamOption) {
    if (busy) return toastFailure('Please Wait', 'Your previous pick is still being processed.');
    if (heldLocked)
      return toastFailure('Pick Locked', 'This pick cannot be changed after the deadline.');
    if (option === held && !change)
      return toast('Same Pick', 'You have already selected this team for this week.');
    return option === change ? draft.forget([name]) : draft.set(name, option.team);
  }

  async function submit() {
    const picks = [...changes].map(([number, { team }]) => ({
      week: weekName(number),
      pick: team,
    }));
    const done = `${picks.map((sent) => `${sent.pick} in ${sent.week}`).join(', ')}.`;
    await submitSheet(poolId, { picks }, ['week', 'weeks'], [words.done, done]);
    draft.clear();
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
      {options.length === 0 ? (
        <Empty icon={CalendarOff} title={`No teams available for ${name}`} />
      ) : (
        <p className="text-sm text-muted">
          Choose one team to win. You cannot use it again, and if it loses you are out.
          {options.some(({ game }) => game) && ' Home teams are on the right.'}
        </p>
      )}
      <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
        {[...groupBy(options, ({ game }) => game?.view)].map(([game, teams]) =>
          game ? (
            <div key={game.id} className="min-w-0 space-y-2">
              <p className="flex flex-wrap justify-between gap-x-2 text-xs text-muted">
                <span className="font-semibold text-ink">{kickoffOf(game)}</span>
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
        unsaved={changes.size}
        summary={held ? `${heldLocked ? 'Locked' : 'Saved'}: ${held.team}` : `No pick for ${name}`}
        label={words.label}
        busy={busy}
        onSubmit={() => run(submit)}
      />
    </>
  );
}

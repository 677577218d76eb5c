import { CalendarOff } from 'lucide-react';
import { useState } from 'react';
import { groupBy } from '#domain/collections.ts';
import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { GameStatus, kickoffOf } from '#web/features/picks/GameStatus.tsx';
import { stateInWords } from '#web/features/picks/PickBadge.tsx';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { TeamButton } from '#web/features/picks/TeamButton.tsx';
import type { Saver } from '#web/features/picks/use-saver.ts';
import { Empty } from '#web/ui/states.tsx';
import { toastFailure, toastUndecided } from '#web/ui/toast.ts';
import type { SurvivorWeek, TeamOption, useWeeks } from './weeks.ts';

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

export type Picking = ReturnType<typeof useWeeks> & {
  saver: Saver;
  /** This is undefined in a pool that gives one life. */
  livesLeft: number | undefined;
  /** My saved teams are keyed by week. */
  saved: ReadonlyMap<number, TeamOption>;
  /** These are the saved teams, with any choices that are still being sent laid over them. */
  chosen: ReadonlyMap<number, TeamOption>;
};

export function TeamChooser({ week, ...picking }: Picking & { week: SurvivorWeek }) {
  const { saver, saved, chosen, isLocked, isOpen, livesLeft = 1 } = picking;
  const [held, choice] = [saved.get(week.number), chosen.get(week.number)];
  // A tap saves at once, so the wording goes by whether the week had a pick before this visit.
  const [hadPick, setHadPick] = useState(held !== undefined);
  const [busy, setBusy] = useState(false);
  const words = WORDS[hadPick ? 'update' : 'create'];

  const name = weekName(week.number);
  const targetFor = (team = '') => ({ where: { week: name }, name: `${team} in ${name}` });
  const state = saver.stateOf(targetFor());
  const options = [...week.options.values()];
  const heldLocked = held !== undefined && held === choice && isLocked(held);
  const usedIn = new Map(
    [...chosen].flatMap(([number, { team }]) =>
      number === week.number ? [] : [[nflTeamKey(team), number] as const],
    ),
  );

  function tap(option: TeamOption) {
    if (busy) return toastFailure('Please Wait', 'Your previous pick is still being processed.');
    if (heldLocked)
      return toastFailure('Pick Locked', 'This pick cannot be changed after the deadline.');
    if (option === choice)
      return toastUndecided('Same Pick', 'You have already selected this team for this week.');
    const pick = option.team;
    return saver.choose([{ ...targetFor(pick), choice: { pick }, sent: { week: name, pick } }]);
  }

  function followSubmit(submitting: boolean) {
    setBusy(submitting);
    if (!submitting) setHadPick(true);
  }

  const teamButton = (option: TeamOption) => {
    const used = option === choice ? undefined : usedIn.get(nflTeamKey(option.team));
    const progress = (state === 'saving' || state === 'unconfirmed') && stateInWords(state);
    return (
      <TeamButton
        key={option.team}
        team={option.team}
        league="nfl"
        selected={option === choice}
        disabled={used !== undefined || (option !== choice && !isOpen(option))}
        note={used ? `Used in ${weekName(used)}` : option === choice && (progress || 'Saved')}
        onClick={() => tap(option)}
      />
    );
  };

  return (
    <>
      {options.length === 0 ? (
        <Empty
          icon={CalendarOff}
          title={week.complete ? `${name} was skipped` : `No teams available for ${name}`}
        />
      ) : (
        <p className="text-sm text-muted">
          Choose one team to win. You cannot use it again, and if it loses{' '}
          {livesLeft > 1 ? `you lose one of your ${livesLeft} lives` : 'you are out'}.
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
      <SaveNotices saver={saver} />
      <SubmitBar
        saver={saver}
        summary={held ? `${heldLocked ? 'Locked' : 'Saved'}: ${held.team}` : `No pick for ${name}`}
        label={words.label}
        empty={!choice || heldLocked}
        success={[words.done, `${choice?.team} in ${name}.`]}
        failureTitle={words.failure[0]}
        failureAdvice={words.failure[1]}
        onBusy={followSubmit}
      />
    </>
  );
}

import { useParams } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { mergeTeams } from '#domain/mechanics/one-sheet/merge-teams.ts';
import { capitalised, countOf } from '#domain/text.ts';
import { FileImport, TakeButton } from '#web/features/files/FileImport.tsx';
import { usePoolForm, usePoolValue } from '#web/features/pool-form/values.ts';
import { api } from '#web/live/api.ts';
import { usePool, type PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { ErrorNotice, Notice } from '#web/ui/Notice.tsx';
import { useIsOpen } from './SheetCard.tsx';

export function useTeams<Team extends object>() {
  const form = usePoolForm();
  const teams = (usePoolValue('setup.teams') ?? []) as Team[];
  return [
    teams,
    (next: Team[]) => form.setValue('setup.teams', next, { shouldDirty: true }),
  ] as const;
}

/** A fault in one team's row has no input of its own to show it. */
function firstMessage(errors: unknown): string | undefined {
  if (typeof errors !== 'object' || errors === null) return undefined;
  if ('message' in errors && typeof errors.message === 'string') return errors.message;
  return Object.values(errors).map(firstMessage).find(Boolean);
}

interface SetupCardProps<Team> {
  title: string;
  intro: string;
  hint: string;
  placeholder: string;
  /** A whole field has this many places, and `placeOf` says which of them a team fills. */
  places: number;
  placeOf: (team: Team) => string;
  /** Without this, the teams are stored just as they were read. */
  onRead?: (teams: Team[]) => void;
  /** The caution says what a change does to picks already made. */
  caution: string;
  /** This names what the card lists. */
  noun?: 'team' | 'question';
  /** Seeds alone lock nothing, so they have no deadline. */
  withoutDeadline?: boolean;
  children: ReactNode;
}

function describeRead(noun: string, read: number, kept: number, held: number) {
  const fates = [kept > 0 && `kept ${kept}`, held > kept && `replaced ${held - kept}`];
  const before = held > 0 ? ` Of those already here, ${fates.filter(Boolean).join(' and ')}.` : '';
  return `Read ${countOf(read, noun)}.${before}`;
}

function Fields<Team extends object>({
  title,
  intro,
  hint,
  placeholder,
  places,
  placeOf,
  onRead,
  caution,
  noun = 'team',
  withoutDeadline,
  children,
  picking,
}: SetupCardProps<Team> & { picking?: 'open' | 'locked' }) {
  const form = usePoolForm();
  const [teams, setTeams] = useTeams<Team>();
  const [outcome, setOutcome] = useState('');
  const fault = firstMessage(form.getFieldState('setup.teams', form.formState).error);
  const locked = picking === 'locked';

  function take(found: Team[]) {
    const merged = mergeTeams(teams, found, places, placeOf);
    setOutcome(describeRead(noun, found.length, merged.length - found.length, teams.length));
    (onRead ?? setTeams)(merged);
  }

  function clear() {
    setTeams([]);
    setOutcome('Cleared.');
  }

  return (
    <Card title={title} aside={<Badge>{countOf(teams.length, noun)}</Badge>}>
      {locked && <Notice>Picks have locked, so the {noun}s and the deadline cannot change.</Notice>}
      {picking === 'open' && (
        <Notice tone="yellow">{caution} Participants are told of every change.</Notice>
      )}
      {!locked && (
        <>
          <p className="text-sm text-muted">
            {intro} {!picking && 'You can also leave them for later.'}
          </p>
          <FileImport
            label={`Paste the ${noun}s`}
            hint={`${hint} A CSV or .xlsx file works too, whole or in parts.`}
            placeholder={placeholder}
            send={({ file, query }) =>
              api('POST /api/setups/preview', {
                query: { ...query, poolType: form.getValues('poolType') },
                file,
              })
            }
          >
            {({ teams: found }, settled) => (
              <TakeButton
                label={
                  found.length > 0
                    ? `Fill In ${countOf(found.length, capitalised(noun))}`
                    : undefined
                }
                {...settled}
                onTake={() => take(found as Team[])}
              />
            )}
          </FileImport>
        </>
      )}
      {outcome && !locked && (
        <div className="flex items-center justify-between gap-3">
          <output className="text-sm font-semibold text-muted">{outcome}</output>
          <Button size="small" className="shrink-0" onClick={clear}>
            Clear {capitalised(noun)}s
          </Button>
        </div>
      )}
      <fieldset disabled={locked} className="min-w-0 space-y-4">
        {children}
        <ErrorNotice>{fault}</ErrorNotice>
        {!withoutDeadline && (
          <TextField
            label="Pick Deadline (ET)"
            type="datetime-local"
            hint={`Every pick locks then, so set it no later than the first ${noun === 'team' ? 'game that counts' : 'answer can be known'}.`}
            {...bind(form, 'setup.pickDeadline')}
          />
        )}
      </fieldset>
    </Card>
  );
}

function FieldsOfLoadedPool<Team extends object>({
  state,
  ...card
}: SetupCardProps<Team> & { state: PoolState }) {
  const open = useIsOpen(state);
  // Until someone has joined, the board can start afresh, even after its deadline.
  const atStake =
    state.pool.currentParticipants > 0 && state.board !== null && !card.withoutDeadline;
  return <Fields {...card} {...(atStake && { picking: open ? 'open' : 'locked' })} />;
}

function FieldsOfSavedPool<Team extends object>({
  id,
  ...card
}: SetupCardProps<Team> & { id: string }) {
  const { state } = usePool(id.toLowerCase());
  return state && <FieldsOfLoadedPool {...card} state={state} />;
}

/** On the edit page the card follows the pool, whose lock may pass while the form is open. */
export function SetupCard<Team extends object>(card: SetupCardProps<Team>) {
  const { id } = useParams({ strict: false });
  return id ? <FieldsOfSavedPool {...card} id={id} /> : <Fields {...card} />;
}

import { useState } from 'react';
import { FormProvider, useForm, useFormContext } from 'react-hook-form';
import { tournamentOf } from '#domain/fixtures/tournaments.ts';
import { FORMATS } from '#domain/mechanics/bracket/formats.ts';
import { bracketRules } from '#domain/mechanics/bracket/index.ts';
import { readSetup } from '#domain/mechanics/one-sheet/setup.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { TournamentView } from '#domain/protocol/tournaments.ts';
import { countOf } from '#domain/text.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { toSetupValues, usePoolForm, type PoolValues } from '#web/features/pool-form/values.ts';
import { api } from '#web/live/api.ts';
import { useSite } from '#web/live/site.ts';
import { FieldCard } from '#web/mechanics/bracket/FieldCard.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { faultsOf, resolveWith } from '#web/ui/forms.ts';
import { SubmitButton, submitHandler } from '#web/ui/submit.tsx';
import { toast, toastUndecided, useAction } from '#web/ui/toast.ts';

function FromFeed({ year }: { year: number }) {
  const form = usePoolForm();
  const pairing = useFormContext<{ setup: { paired?: boolean } }>();
  const [from, setFrom] = useState(`${year}-03-18`);
  const { busy, run } = useAction('No field', 'The teams could not be fetched.');

  async function fill() {
    const { teams, pickDeadline } = await api('POST /api/admin/tournaments/feed/march', {
      body: { from },
    });
    if (!pickDeadline)
      return toastUndecided('No teams', 'The feed has no first-round games on those days.');
    form.setValue(
      'setup',
      { teams, pickDeadline: toLocalText(pickDeadline) },
      { shouldDirty: true },
    );
    pairing.setValue('setup.paired', false);
    return toast(
      `Read ${countOf(teams.length, 'team')}`,
      'Type any play-in pairs, and say which regions meet.',
    );
  }

  return (
    <Card title="From the Score Feed">
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          label="First Day of the Round of 64"
          type="date"
          value={from}
          onChange={({ target }) => setFrom(target.value)}
        />
        <Button busy={busy && 'Fetching...'} onClick={() => run(fill)}>
          Fill In the Teams
        </Button>
      </div>
    </Card>
  );
}

/** The site's field is entered in the very card that a bracket pool has for its own. */
export function FieldForm({
  tournament,
  reload,
}: {
  tournament: TournamentView;
  reload: () => void;
}) {
  const { key, version } = tournament;
  const { kind, poolType, year } = tournamentOf(key);
  const hasFeed = useSite()?.scoreFeed;
  const form = useForm<PoolValues>({
    defaultValues: { poolType, setup: toSetupValues({ poolType }, tournament) },
    resolver: resolveWith(({ setup }: PoolValues) =>
      faultsOf(() => readSetup(bracketRules(typeOf({ poolType })), setup)),
    ),
  });
  const failure = ['Error', 'The field could not be saved.'] as const;
  const save = submitHandler(form, failure, async ({ setup }) => {
    const body = { version, setup: { ...setup } };
    const { pools } = await api('POST /api/admin/tournaments/:key', {
      params: { key },
      body,
    }).finally(reload);
    form.reset(form.getValues());
    toast('Field saved', `It reached ${countOf(pools, 'pool')}.`);
  });
  return (
    <FormProvider {...form}>
      <form noValidate className="space-y-4" onSubmit={save}>
        {hasFeed && kind === 'ncaa' && <FromFeed year={year} />}
        {tournament.pickDeadline && (
          <Notice tone="yellow">
            A change reaches every pool on this field, and clears the picks that no longer fit.
          </Notice>
        )}
        <FieldCard format={FORMATS[kind]} />
        <SubmitButton form={form} className="w-full" busy="Saving...">
          Save the Field
        </SubmitButton>
      </form>
      <LeaveGuard when={form.formState.isDirty} />
    </FormProvider>
  );
}

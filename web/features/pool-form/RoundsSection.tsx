import { Plus, Trash2 } from 'lucide-react';
import type { ChangeEvent } from 'react';
import { useFieldArray } from 'react-hook-form';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { MAX_MULTIPLIER, MAX_ROUNDS, roundsInWords } from '#domain/pools/rounds.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Disclosure } from '#web/ui/Disclosure.tsx';
import { NumberField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { usePoolForm, usePoolValues } from './values.ts';

const asSize = (typed: unknown) => (typed === '' || typed === null ? null : Number(typed));

function RoundRows({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const { fields, append, remove, replace } = useFieldArray({
    control: form.control,
    name: 'rounds',
  });
  const [rounds, poolType] = usePoolValues(['rounds', 'poolType']);

  /** A round's games go by its name, so they follow it. */
  function rename(from: string | undefined, to: string) {
    for (const [at, { week }] of form.getValues('games').entries())
      if (week === from) form.setValue(`games.${at}.week`, to, { shouldDirty: true });
  }

  /** The first rounds are the weeks that the form's games are in already. */
  function add() {
    const names = rounds.length === 0 ? weeksOf(form.getValues('games')) : [];
    const round = (name: string) => ({ name, multiplier: 1, games: null });
    if (names.length > 0) replace(names.map(round));
    else append(round(`Round ${rounds.length + 1}`));
  }

  return (
    <fieldset disabled={Boolean(frozen)} className="min-w-0 space-y-4">
      {fields.map(({ id }, at) => (
        <fieldset
          key={id}
          aria-label={`Round ${at + 1}`}
          className="grid min-w-0 grid-cols-[1fr_1fr_auto] items-start gap-2 sm:grid-cols-[2fr_1fr_1fr_auto]"
        >
          <TextField
            label="Round Name"
            className="max-sm:col-span-full"
            autoComplete="off"
            {...bind(form, `rounds.${at}.name`, {
              onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
                rename(rounds[at]?.name, target.value),
            })}
          />
          <NumberField
            label="Multiplier"
            min={1}
            max={MAX_MULTIPLIER}
            {...bind(form, `rounds.${at}.multiplier`, asNumber(1))}
          />
          <NumberField
            label="Number of Games"
            min={1}
            placeholder="Any"
            {...bind(form, `rounds.${at}.games`, { setValueAs: asSize })}
          />
          <IconButton
            icon={Trash2}
            className="mt-6.5"
            label={`Remove ${rounds[at]?.name}`}
            disabled={
              Boolean(frozen) || (fields.length === 1 && Boolean(typeOf({ poolType }).rounds))
            }
            onClick={() => remove(at)}
          />
        </fieldset>
      ))}
      <p className="text-sm text-muted">
        {frozen ?? 'The pool pays when its last round has all its games, and they are played.'}
      </p>
      {!frozen && (
        <Button size="small" disabled={fields.length >= MAX_ROUNDS} onClick={add}>
          <Plus /> Add Round
        </Button>
      )}
    </fieldset>
  );
}

export function RoundsSection({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const [poolType, rounds] = usePoolValues(['poolType', 'rounds']);
  if (!mechanicOf({ poolType }).usesRounds || (frozen && rounds.length === 0)) return null;
  return (
    <Disclosure
      title="Rounds"
      summary={
        roundsInWords({ rounds }) ||
        'Name the rounds of a cup or a playoff, and make the later ones worth more.'
      }
      mustOpen={Boolean(form.formState.errors.rounds)}
    >
      <RoundRows frozen={frozen} />
    </Disclosure>
  );
}

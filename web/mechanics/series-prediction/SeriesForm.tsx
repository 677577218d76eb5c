import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { seriesInput } from '#domain/mechanics/series-prediction/input.ts';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  findRound,
  ROUNDS,
  SERIES_FORMATS,
  standardPoints,
  type SeriesFormat,
} from '#domain/mechanics/series-prediction/series.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { keepSeconds } from '#web/features/pool-form/edit-values.ts';
import { TEAM_LIST, TeamNames, withCurrent } from '#web/features/pool-form/Options.tsx';
import { mergeFor, type PreferredVersion } from '#web/features/pool-form/rebase-values.ts';
import { useHeldEdit } from '#web/features/pool-form/use-held-edit.tsx';
import { api, messageOf } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { NumberField, Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { SubmitButton } from '#web/ui/submit.tsx';
import { toast, toastFailure } from '#web/ui/toast.ts';

interface Values {
  team1: string;
  team2: string;
  round: string;
  seriesFormat: SeriesFormat;
  seriesId: string;
  pointsForWinner: number;
  pointsForGames: number;
  pickDeadline: string;
}

interface SeriesFormProps {
  pool: PoolView;
  /** The series is undefined when a new one is being added. */
  series: SeriesView | undefined;
  all: SeriesView[];
  /** When only the deadline can change, this says why. */
  timesOnly: string | undefined;
  onClose: () => void;
}

/** A new series takes its terms from the others of its round, or else from the usual ones. */
function termsOf(round: string, all: SeriesView[]) {
  const sibling = all.findLast((series) => series.round === round);
  const { pointsForWinner, pointsForGames } = sibling ?? standardPoints(round);
  const seriesFormat = findRound(round)?.format ?? sibling?.seriesFormat ?? 'best-of-7';
  return { seriesFormat, pointsForWinner, pointsForGames };
}

/** An id is the round's initials and the first number that is free, as in `DS-2`. */
function freeId(round: string, all: SeriesView[]) {
  const initials = round.replace(/ Round$/, '').replace(/\B\w|\W/g, '');
  let number = 1;
  while (all.some(({ seriesId }) => seriesId === `${initials}-${number}`)) number++;
  return `${initials}-${number}`;
}

const valuesOf = (series: SeriesView): Values => ({
  ...series,
  pickDeadline: toLocalText(series.pickDeadline),
});

/** A new series starts in the round of the one before. */
function startingValues({ series, all }: SeriesFormProps): Values {
  if (series) return valuesOf(series);
  const { name: round } = findRound(all.at(-1)?.round ?? '') ?? ROUNDS[0];
  const seriesId = freeId(round, all);
  return { team1: '', team2: '', round, seriesId, ...termsOf(round, all), pickDeadline: '' };
}

export function SeriesForm(props: SeriesFormProps) {
  const { pool, series, all, timesOnly, onClose } = props;
  /** The form's changes are measured from this saved series. */
  const [baseline, setBaseline] = useState(series);
  const form = useForm({
    defaultValues: startingValues(props),
    resolver: resolveWith((values: Values) => faultsOf(() => parse(seriesInput, values))),
  });
  const [idTyped, setIdTyped] = useState(false);
  const verb = series ? 'update' : 'create';
  const fixed = pool.currentParticipants > 0;

  const note = fixed
    ? "A round's points are fixed since the first entry."
    : 'The round fills in its usual format and points.';

  function followRound() {
    const round = form.getValues('round');
    const terms = termsOf(round, all);
    for (const name of ['seriesFormat', 'pointsForWinner', 'pointsForGames'] as const)
      form.setValue(name, terms[name]);
    if (!series && !idTyped) form.setValue('seriesId', freeId(round, all));
  }

  function mergeLatest(preferred: PreferredVersion) {
    const latest = all.find(({ id }) => id === baseline?.id);
    if (!baseline || !latest) return;
    const versions = { base: valuesOf(baseline), mine: form.getValues(), theirs: valuesOf(latest) };
    form.reset(mergeFor(versions, preferred));
    setBaseline(latest);
  }

  async function save(values: Values, keepPicks: boolean) {
    const body = {
      ...values,
      pickDeadline: keepSeconds(values.pickDeadline, baseline?.pickDeadline),
    };
    try {
      await (baseline
        ? api('PUT /api/pools/:id/mlb-series/:seriesId', {
            params: { id: pool.id, seriesId: baseline.id },
            body: { ...body, base: baseline, keepPicks },
          })
        : api('POST /api/pools/:id/mlb-series', { params: { id: pool.id }, body }));
      toast(`Series ${verb}d`);
      onClose();
    } catch (error) {
      if (heldEdit.asksAbout(error)) return;
      showServerFaults(form, error);
      toastFailure('Error', messageOf(error, `Failed to ${verb} series.`));
    }
  }
  const saveAnyway = form.handleSubmit((values) => save(values, false));
  const heldEdit = useHeldEdit(mergeLatest, saveAnyway);
  const send = form.handleSubmit(
    (values) => save(values, true),
    () =>
      toastFailure(
        'Validation Error',
        'Please fill in all required fields including pick deadline.',
      ),
  );

  return (
    <Dialog
      title={series ? 'Edit Series' : 'Add Series'}
      description={timesOnly ?? note}
      onClose={onClose}
    >
      <form noValidate className="grid grid-cols-2 gap-3" onSubmit={(event) => void send(event)}>
        <fieldset
          disabled={Boolean(timesOnly)}
          className="col-span-2 grid min-w-0 grid-cols-2 gap-3"
        >
          <TextField label="Team 1" list={TEAM_LIST} autoComplete="off" {...bind(form, 'team1')} />
          <TextField label="Team 2" list={TEAM_LIST} autoComplete="off" {...bind(form, 'team2')} />
          <SelectField
            label="Round"
            className="col-span-2"
            {...bind(form, 'round', { onChange: followRound })}
          >
            <Options
              of={withCurrent(
                ROUNDS.map(({ name }) => name),
                series?.round,
              )}
            />
          </SelectField>
          <SelectField label="Series Format" {...bind(form, 'seriesFormat')}>
            <Options of={SERIES_FORMATS} />
          </SelectField>
          <TextField
            label="Series ID"
            placeholder="AL-WC-1"
            {...bind(form, 'seriesId', { onChange: () => setIdTyped(true) })}
          />
          <NumberField
            label="Points for Winner"
            disabled={fixed}
            {...bind(form, 'pointsForWinner', asNumber())}
          />
          <NumberField
            label="Points for Games"
            disabled={fixed}
            {...bind(form, 'pointsForGames', asNumber())}
          />
        </fieldset>
        <TextField
          label="Pick Deadline (ET)"
          type="datetime-local"
          className="col-span-2"
          hint="No later than the first pitch of game 1."
          {...bind(form, 'pickDeadline')}
        />
        <Button onClick={onClose}>Cancel</Button>
        <SubmitButton form={form} busy="Saving...">
          Save Series
        </SubmitButton>
      </form>
      <TeamNames league="mlb" />
      {heldEdit.dialog()}
    </Dialog>
  );
}

import { useForm } from 'react-hook-form';
import { seriesInput } from '#domain/mechanics/series-prediction/input.ts';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  findRound,
  ROUNDS,
  SERIES_FORMATS,
  standardPoints,
  type Points,
  type SeriesFormat,
} from '#domain/mechanics/series-prediction/series.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { Options } from '#web/features/pool-form/Options.tsx';
import { api, messageOf } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { NumberField, SelectField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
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
  /** The series being edited, if it is not a new one. */
  series: SeriesView | undefined;
  all: SeriesView[];
  onClose: () => void;
}

/** Open points start at 0, which stands for the standard. Fixed ones show what they are. */
function pointsOf(round: string, { pool, all }: SeriesFormProps): Points {
  if (pool.currentParticipants === 0) return { pointsForWinner: 0, pointsForGames: 0 };
  const { pointsForWinner, pointsForGames } =
    all.find((series) => series.round === round) ?? standardPoints(round);
  return { pointsForWinner, pointsForGames };
}

/** A new series starts in the round of the one before. */
function startingValues(props: SeriesFormProps): Values {
  const { series, all } = props;
  if (series) return { ...series, pickDeadline: toLocalText(series.pickDeadline) };
  const { name, format } = findRound(all.at(-1)?.round ?? '') ?? ROUNDS[0];
  return {
    team1: '',
    team2: '',
    round: name,
    seriesFormat: format,
    seriesId: '',
    ...pointsOf(name, props),
    pickDeadline: '',
  };
}

export function SeriesForm(props: SeriesFormProps) {
  const { pool, series, onClose } = props;
  const start = startingValues(props);
  const form = useForm({
    defaultValues: start,
    resolver: resolveWith((values: Values) => faultsOf(() => parse(seriesInput, values))),
  });
  const verb = series ? 'update' : 'create';
  const fixed = pool.currentParticipants > 0;

  function followRound() {
    form.setValue('seriesFormat', findRound(form.getValues('round'))?.format ?? start.seriesFormat);
    const points = pointsOf(form.getValues('round'), props);
    form.setValue('pointsForWinner', points.pointsForWinner);
    form.setValue('pointsForGames', points.pointsForGames);
  }

  async function save(values: Values) {
    const untouched = series && values.pickDeadline === start.pickDeadline;
    const body = untouched ? { ...values, pickDeadline: series.pickDeadline } : values;
    try {
      await (series
        ? api('PUT /api/pools/:id/mlb-series/:seriesId', {
            params: { id: pool.id, seriesId: series.id },
            body,
          })
        : api('POST /api/pools/:id/mlb-series', { params: { id: pool.id }, body }));
      toast(`Series ${verb}d`);
      onClose();
    } catch (error) {
      showServerFaults(form, error);
      toastFailure('Error', messageOf(error, `Failed to ${verb} series.`));
    }
  }
  const send = form.handleSubmit(save, () =>
    toastFailure('Validation Error', 'Please fill in all required fields including pick deadline.'),
  );

  return (
    <Dialog
      title={series ? 'Edit Series' : 'Add Series'}
      description={
        fixed
          ? "A round's points are fixed since the first entry."
          : "Leave both points at 0 for the round's standard points."
      }
      onClose={onClose}
    >
      <form noValidate className="grid grid-cols-2 gap-3" onSubmit={(event) => void send(event)}>
        <TextField label="Team 1" {...bind(form, 'team1')} />
        <TextField label="Team 2" {...bind(form, 'team2')} />
        <SelectField
          label="Round"
          className="col-span-2"
          {...bind(form, 'round', { onChange: followRound })}
        >
          <Options values={ROUNDS.map(({ name }) => name)} current={series?.round} />
        </SelectField>
        <SelectField label="Series Format" {...bind(form, 'seriesFormat')}>
          <Options values={SERIES_FORMATS} />
        </SelectField>
        <TextField label="Series ID" placeholder="AL-WC-1" {...bind(form, 'seriesId')} />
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
        <TextField
          label="Pick Deadline (ET)"
          type="datetime-local"
          className="col-span-2"
          {...bind(form, 'pickDeadline')}
        />
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={form.formState.isSubmitting && 'Saving...'}>
          Save Series
        </Button>
      </form>
    </Dialog>
  );
}

import { groupBy } from '#domain/collections.ts';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import { possibleLengths, seriesName } from '#domain/mechanics/series-prediction/series.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { resultBox } from '#web/features/results/ResultFields.tsx';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import { useIsLocked } from '#web/live/clock.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { seriesIn, pointsLabel } from './board.ts';

interface Call {
  /** The winner is empty while there is no result. */
  seriesWinner: string;
  gamesInSeries: number | null;
}

const savedCall = (series: SeriesView): Call => ({
  seriesWinner: series.winnerTeam ?? '',
  gamesInSeries: series.actualGames,
});

const inWords = ({ seriesWinner, gamesInSeries }: Call) =>
  seriesWinner ? `${seriesWinner} in ${gamesInSeries ?? '?'}` : 'no result';

function SeriesResultRow({
  series,
  call,
  changed,
  onChange,
}: {
  series: SeriesView;
  call: Call;
  changed: boolean;
  onChange: (call: Call) => void;
}) {
  return (
    <fieldset aria-label={seriesName(series)} className={resultBox(changed)}>
      <div>
        <p className="font-semibold">{seriesName(series)}</p>
        <p className="text-xs text-muted">
          {[series.seriesId, series.seriesFormat, pointsLabel(series), series.status].join(' · ')}
        </p>
      </div>
      <SelectField
        label="Series Winner"
        value={call.seriesWinner}
        onChange={({ target }) => onChange({ seriesWinner: target.value, gamesInSeries: null })}
      >
        <option value="">No result yet</option>
        <option>{series.team1}</option>
        <option>{series.team2}</option>
      </SelectField>
      <SelectField
        label="Games in Series"
        disabled={!call.seriesWinner}
        value={call.gamesInSeries ?? ''}
        onChange={({ target }) => onChange({ ...call, gamesInSeries: Number(target.value) })}
      >
        <option value="" disabled>
          Choose the length
        </option>
        <Options of={possibleLengths(series.seriesFormat)} />
      </SelectField>
    </fieldset>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const all = seriesIn(state);
  const isLocked = useIsLocked(state.pool, all);
  const draft = useListDraft(all, (series) => ({
    name: seriesName(series),
    saved: savedCall(series),
    inWords,
  }));
  const { typedFor: callOf, changed } = draft;
  if (all.length === 0) {
    return (
      <Notice>
        No series data available for this pool. Pool creator needs to set up the series matchups
        first.
      </Notice>
    );
  }

  const unmeasured = changed.find(
    (series) => callOf(series).seriesWinner && callOf(series).gamesInSeries === null,
  );
  const seriesResults = Object.fromEntries(
    changed.map((series) => [series.id, callOf(series).seriesWinner ? callOf(series) : null]),
  );

  return (
    <>
      <div>
        <h3 className="font-bold">Set Series Results</h3>
        <p className="text-sm text-muted">
          Please set results for all series. You can send a few at a time.
        </p>
      </div>
      {[...groupBy(all, ({ round }) => round)].map(([round, inRound]) => (
        <div key={round} className="grid gap-3 sm:grid-cols-2">
          <h4 className="text-sm font-bold text-muted sm:col-span-2">{round}</h4>
          {inRound.map((series) => (
            <SeriesResultRow
              key={series.id}
              series={series}
              call={callOf(series)}
              changed={changed.includes(series)}
              onChange={(call) => draft.set(series.id, call)}
            />
          ))}
        </div>
      ))}
      <ProcessButton
        state={state}
        drafts={[draft]}
        label="Process MLB Playoff Results"
        failure="Failed to process MLB Playoff results"
        body={{ seriesResults }}
        unsent={changed.length}
        stillOpen={changed.filter(({ locksAt }) => !isLocked(locksAt)).map(seriesName)}
        fault={unmeasured && `Choose how many games it took: ${seriesName(unmeasured)}`}
      />
    </>
  );
}

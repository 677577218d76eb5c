import { groupBy } from '#domain/collections.ts';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  longestRun,
  possibleLengths,
  seriesName,
} from '#domain/mechanics/series-prediction/series.ts';
import { ProcessButton } from '#web/features/admin/ProcessButton.tsx';
import { resultBox } from '#web/features/admin/ResultFields.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useLocks } from '#web/live/clock.ts';
import { SelectField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { seriesIn, worth } from './board.ts';

interface Call {
  /** Empty for no result. */
  seriesWinner: string;
  gamesInSeries: number;
}

const savedCall = (series: SeriesView): Call => ({
  seriesWinner: series.winnerTeam ?? '',
  gamesInSeries: series.actualGames ?? longestRun(series.seriesFormat),
});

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
          {[series.seriesId, series.seriesFormat, worth(series), series.status].join(' · ')}
        </p>
      </div>
      <SelectField
        label="Series Winner"
        value={call.seriesWinner}
        onChange={({ target }) => onChange({ ...call, seriesWinner: target.value })}
      >
        <option value="">No result yet</option>
        <option>{series.team1}</option>
        <option>{series.team2}</option>
      </SelectField>
      <SelectField
        label="Games in Series"
        disabled={!call.seriesWinner}
        value={call.gamesInSeries}
        onChange={({ target }) => onChange({ ...call, gamesInSeries: Number(target.value) })}
      >
        {possibleLengths(series.seriesFormat).map((games) => (
          <option key={games}>{games}</option>
        ))}
      </SelectField>
    </fieldset>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const all = seriesIn(state);
  const isLocked = useLocks(
    state.pool,
    all.map(({ locksAt }) => locksAt),
  );
  const draft = useDraft<Call>();
  if (all.length === 0) {
    return (
      <Notice>
        No series data available for this pool. Pool creator needs to set up the series matchups
        first.
      </Notice>
    );
  }

  const callOf = (series: SeriesView) => draft.get(series.id) ?? savedCall(series);
  const changed = all.filter(
    (series) => JSON.stringify(callOf(series)) !== JSON.stringify(savedCall(series)),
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
        pool={state.pool}
        label="Process MLB Playoff Results"
        failure="Failed to process MLB Playoff results"
        body={{ seriesResults }}
        unsent={changed.length}
        stillOpen={changed.filter(({ locksAt }) => !isLocked(locksAt)).map(seriesName)}
        onDone={draft.clear}
      />
    </>
  );
}

import { CalendarOff } from 'lucide-react';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  gradeSeriesPick,
  seriesName,
  type SeriesChoice,
} from '#domain/mechanics/series-prediction/series.ts';
import { POINT } from '#domain/pools/standings.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { countOf } from '#domain/text.ts';
import { PickBadge } from '#web/features/picks/PickBadge.tsx';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { useSaver } from '#web/features/picks/use-saver.ts';
import { takesPicks, useIsLocked } from '#web/live/clock.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { seriesIn, pointsLabel } from './board.ts';
import { SeriesChooser } from './SeriesChooser.tsx';
import { SeriesStatus } from './SeriesStatus.tsx';

type SeriesPick = PickView & SeriesChoice;

const targetOf = (series: SeriesView) => ({ where: { slot: series.id }, name: seriesName(series) });

function SeriesSheet({ state, sheet }: { state: PoolState; sheet: SheetView<SeriesPick> }) {
  const { pool } = state;
  const all = seriesIn(state);
  const isLocked = useIsLocked(pool, all);
  const saver = useSaver(state, sheet);
  const isOpen = (series: SeriesView) => takesPicks(pool, series.locksAt, isLocked);
  const choiceIn = (series: SeriesView) => saver.chosenAt<SeriesChoice>(targetOf(series));
  const open = all.filter(isOpen);
  const picked = open.filter(choiceIn).length;

  function choose(series: SeriesView, { predictedWinner, predictedGames }: SeriesChoice) {
    const sent = {
      seriesId: series.id,
      seriesWinner: predictedWinner,
      gamesInSeries: predictedGames,
    };
    saver.choose([{ ...targetOf(series), choice: { predictedWinner, predictedGames }, sent }]);
  }

  function draw(series: SeriesView) {
    const held = sheet.picks.find(({ slot }) => slot === series.id);
    const points =
      held && series.winnerTeam ? gradeSeriesPick(held, series).points / POINT : undefined;
    return (
      <fieldset key={series.id} aria-label={seriesName(series)} className="min-w-0 space-y-2">
        <div className="flex items-center justify-between gap-2">
          <p className="grid text-xs text-muted">
            <span className="font-semibold text-ink">
              {series.round} · <span className="whitespace-nowrap">{pointsLabel(series)}</span>
            </span>
            <SeriesStatus series={series} locked={isLocked(series.locksAt)} />
          </p>
          <PickBadge
            saved={Boolean(held)}
            state={saver.stateOf(targetOf(series))}
            open={isOpen(series)}
            points={points}
          />
        </div>
        <SeriesChooser
          series={series}
          choice={choiceIn(series)}
          disabled={!isOpen(series)}
          onChange={(choice) => choose(series, choice)}
        />
      </fieldset>
    );
  }

  return (
    <>
      {all.length === 0 && (
        <Empty icon={CalendarOff} title="No Series Setup Yet">
          The pool's creator adds the series, round by round.
        </Empty>
      )}
      {open.length > 0 && (
        <p className="text-sm text-muted">
          Choose the winner, and then in how many games. The right length earns the bonus.
        </p>
      )}
      <div className="grid gap-x-6 gap-y-5 md:grid-cols-2">
        {[...open, ...all.filter((series) => !isOpen(series))].map(draw)}
      </div>
      <SaveNotices saver={saver} />
      {open.length > 0 && (
        <SubmitBar
          saver={saver}
          summary={`${picked} of ${open.length} saved`}
          empty={picked === 0}
          success={['Picks Submitted!', `Saved for ${countOf(picked, 'series', 'series')}.`]}
          failureAdvice="Failed to submit MLB playoff picks. Please try again."
        />
      )}
    </>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  const load = useSheet<SeriesPick>(state);
  return (
    <Card title="Your Picks">
      {load.data ? (
        <SeriesSheet state={state} sheet={load.data} />
      ) : (
        <Awaiting load={load}>Loading picks...</Awaiting>
      )}
    </Card>
  );
}

import { CalendarOff } from 'lucide-react';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  gradeSeriesPick,
  seriesName,
  type SeriesChoice,
} from '#domain/mechanics/series-prediction/series.ts';
import { POINT } from '#domain/pools/standings.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { PickBadge } from '#web/features/picks/PickBadge.tsx';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useTooLate } from '#web/features/picks/use-too-late.ts';
import { takesPicks, useLocks } from '#web/live/clock.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { seriesIn, worth } from './board.ts';
import { SeriesChooser } from './SeriesChooser.tsx';
import { SeriesStatus } from './SeriesStatus.tsx';

export default function PickPanel({ state }: { state: PoolState }) {
  const { pool } = state;
  const all = seriesIn(state);
  const sheet = useSheet<PickView & SeriesChoice>(pool.id);
  const isLocked = useLocks(
    pool,
    all.map(({ locksAt }) => locksAt),
  );
  const { busy, run } = useAction('Error', 'Failed to submit MLB playoff picks. Please try again.');

  const saved = new Map(sheet.data?.picks.map((pick) => [pick.slot, pick]));
  const isOpen = (series: SeriesView) => takesPicks(pool, series.locksAt, isLocked);
  const isSaved = (id: string, choice: SeriesChoice) =>
    choice.predictedWinner === saved.get(id)?.predictedWinner &&
    choice.predictedGames === saved.get(id)?.predictedGames;
  const draft = useDraft(`series ${state.me?.entryId}`, busy ? undefined : isSaved);
  const changeOf = (series: SeriesView) => {
    const choice = draft.get(series.id);
    return choice && isOpen(series) && !isSaved(series.id, choice) ? choice : undefined;
  };
  const picks = all.flatMap((series) => {
    const choice = changeOf(series);
    return choice
      ? {
          seriesId: series.id,
          seriesWinner: choice.predictedWinner,
          gamesInSeries: choice.predictedGames,
        }
      : [];
  });
  const open = all.filter(isOpen);
  const late = all.filter(({ id, locksAt }) => {
    const choice = draft.get(id);
    return sheet.data && choice && isLocked(locksAt) && !isSaved(id, choice);
  });
  useTooLate(late.map(seriesName), busy, () => draft.forget(late.map(({ id }) => id)));

  async function submit() {
    await submitSheet(pool.id, { picks }, ['series', 'series']);
    draft.clear();
  }

  return (
    <Card title="Your Picks">
      {!sheet.data && <Awaiting load={sheet}>Loading picks...</Awaiting>}
      {sheet.data && all.length === 0 && (
        <Empty icon={CalendarOff} title="No Series Setup Yet">
          The pool's creator adds the series, round by round.
        </Empty>
      )}
      {sheet.data && open.length > 0 && (
        <p className="text-sm text-muted">
          Choose the winner, and then in how many games. The right length earns the bonus.
        </p>
      )}
      <div className="grid gap-x-6 gap-y-5 md:grid-cols-2">
        {sheet.data &&
          [...open, ...all.filter((series) => !isOpen(series))].map((series) => {
            const held = saved.get(series.id);
            const points =
              held && series.winnerTeam ? gradeSeriesPick(held, series).points / POINT : undefined;
            return (
              <fieldset
                key={series.id}
                aria-label={seriesName(series)}
                className="min-w-0 space-y-2"
              >
                <div className="flex items-center justify-between gap-2">
                  <p className="grid text-xs text-muted">
                    <span className="font-semibold text-ink">
                      {series.round} · <span className="whitespace-nowrap">{worth(series)}</span>
                    </span>
                    <SeriesStatus series={series} locked={isLocked(series.locksAt)} />
                  </p>
                  <PickBadge
                    saved={Boolean(held)}
                    unsaved={Boolean(changeOf(series))}
                    open={isOpen(series)}
                    points={points}
                  />
                </div>
                <SeriesChooser
                  series={series}
                  choice={changeOf(series) ?? held}
                  disabled={!isOpen(series)}
                  onChange={(choice) => draft.set(series.id, choice)}
                />
              </fieldset>
            );
          })}
      </div>
      {sheet.data && open.length > 0 && (
        <SubmitBar
          unsaved={picks.length}
          summary={`${open.filter(({ id }) => saved.has(id)).length} of ${open.length} saved`}
          busy={busy}
          onSubmit={() => run(submit)}
        />
      )}
    </Card>
  );
}

import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import { formatTime } from '#domain/time/display.ts';
import { Countdown } from '#web/ui/Countdown.tsx';

export function SeriesStatus({ series, locked }: { series: SeriesView; locked: boolean }) {
  if (series.winnerTeam)
    return (
      <span>
        {series.winnerTeam} won in {series.actualGames}
      </span>
    );
  if (locked) return <span>Deadline passed</span>;
  return (
    <span>
      Locks in <Countdown to={series.locksAt} />
      <span className="max-sm:block">
        <span className="max-sm:hidden"> · </span>
        {formatTime(series.locksAt)}
      </span>
    </span>
  );
}

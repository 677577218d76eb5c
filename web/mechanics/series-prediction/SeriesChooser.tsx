import { clsx } from 'clsx';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  mostGames,
  possibleLengths,
  type SeriesChoice,
} from '#domain/mechanics/series-prediction/series.ts';
import { TeamButton } from '#web/features/picks/TeamButton.tsx';

interface SeriesChooserProps {
  series: SeriesView;
  choice: SeriesChoice | undefined;
  disabled: boolean;
  onChange: (choice: SeriesChoice) => void;
}

export function SeriesChooser({ series, choice, disabled, onChange }: SeriesChooserProps) {
  const predictedGames = choice?.predictedGames ?? mostGames(series.seriesFormat);
  return (
    <>
      <div className="grid grid-cols-2 gap-1.5">
        {[series.team1, series.team2].map((team) => (
          <TeamButton
            key={team}
            team={team}
            league="mlb"
            selected={choice?.predictedWinner === team}
            lost={series.winnerTeam !== null && series.winnerTeam !== team}
            disabled={disabled}
            onClick={() => onChange({ predictedWinner: team, predictedGames })}
          />
        ))}
      </div>
      <div className="flex gap-1.5">
        {possibleLengths(series.seriesFormat).map((games) => (
          <button
            key={games}
            type="button"
            aria-pressed={choice?.predictedGames === games}
            aria-label={`In ${games} games`}
            disabled={disabled || !choice}
            onClick={() => choice && onChange({ ...choice, predictedGames: games })}
            className={clsx(
              'min-h-10 flex-1 rounded-xl bg-raised text-sm font-semibold disabled:text-muted',
              'aria-pressed:bg-accent aria-pressed:text-on-accent',
            )}
          >
            In {games}
          </button>
        ))}
      </div>
    </>
  );
}

import { isDecided, matchupName, type Matchup } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { NumberField, SelectField } from '#web/ui/fields.tsx';
import { GameStatus, kickoffOf } from '../picks/GameStatus.tsx';
import { hasScore, scoreOf, type EnteredBy, type GameEntry } from './game-entries.ts';

type Change = (entry: GameEntry) => void;

const editing = (entry: GameEntry, onChange: Change) => (field: keyof GameEntry) => ({
  value: entry[field],
  onChange: ({ target }: { target: { value: string } }) =>
    onChange({ ...entry, [field]: target.value }),
});

const UNPLAYED = (
  <>
    <option value="postponed">Postponed</option>
    <option value="void">Void (will not be played)</option>
  </>
);

export function ScoreFields({
  game,
  entry,
  onChange,
}: {
  game: Matchup;
  entry: GameEntry;
  onChange: Change;
}) {
  const edit = editing(entry, onChange);
  return (
    <div className="grid grid-cols-2 items-end gap-2">
      <NumberField
        label={`${game.awayTeam} score`}
        disabled={entry.result !== 'played'}
        {...edit('awayScore')}
      />
      <NumberField
        label={`${game.homeTeam} score`}
        disabled={entry.result !== 'played'}
        {...edit('homeScore')}
      />
      <SelectField label="Status" className="col-span-2" {...edit('result')}>
        <option value="played">Going ahead</option>
        {UNPLAYED}
      </SelectField>
    </div>
  );
}

interface GameResultRowProps {
  game: GameView;
  by: EnteredBy;
  locked: boolean;
  entry: GameEntry;
  onChange: Change;
}

export function GameResultRow({ game, by, locked, entry, onChange }: GameResultRowProps) {
  const { awayScore, homeScore } = scoreOf(entry);
  const isAdmin = useCurrentUser()?.isAdmin;
  const ruled = isDecided(game) && game.resultSource !== 'creator';

  return (
    <fieldset
      aria-label={matchupName(game)}
      disabled={!isAdmin && (!locked || ruled)}
      className="min-w-0 space-y-2 rounded-xl border p-3"
    >
      <p className="font-semibold">{matchupName(game)}</p>
      <p className="-mt-1.5 flex flex-wrap justify-between gap-x-3 text-xs text-muted">
        <span>{kickoffOf(game)}</span>
        <GameStatus game={game} locked={locked} />
      </p>
      {by === 'winner' ? (
        <SelectField label="Winner" {...editing(entry, onChange)('result')}>
          <option value="">No result yet</option>
          <option value="away">{game.awayTeam}</option>
          <option value="home">{game.homeTeam}</option>
          <option value="draw">Draw</option>
          {UNPLAYED}
        </SelectField>
      ) : (
        <ScoreFields game={game} entry={entry} onChange={onChange} />
      )}
      {hasScore(entry) && (
        <p className="text-sm font-semibold">
          Final Score: {game.awayTeam} {awayScore} - {homeScore} {game.homeTeam}
        </p>
      )}
    </fieldset>
  );
}

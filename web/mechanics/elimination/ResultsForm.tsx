import { CalendarOff } from 'lucide-react';
import { keyOf } from '#domain/mechanics/elimination/weeks.ts';
import { matchupName, outcomeOfScore } from '#domain/pools/games.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import { ProcessButton } from '#web/features/admin/ProcessButton.tsx';
import { ScoresFile } from '#web/features/admin/ScoresFile.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { SelectField } from '#web/ui/fields.tsx';
import { Empty } from '#web/ui/states.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { useWeeks, type TeamOption } from './weeks.ts';

const OPPOSITES: Record<string, string> = { win: 'loss', loss: 'win' };

interface Score {
  homeScore: number;
  awayScore: number;
}

function resultBy({ homeScore, awayScore }: Score, { side }: TeamOption) {
  const outcome = outcomeOfScore(homeScore, awayScore);
  if (outcome === 'draw') return 'tie';
  return outcome === side ? 'win' : 'loss';
}

const savedResult = ({ result, game }: TeamOption) =>
  result ?? (game?.status === 'postponed' ? 'postponed' : 'pending');

export default function ResultsForm({ state, week: name, picks }: ResultsFormProps) {
  const { weeks, isLocked } = useWeeks(state);
  const draft = useDraft<string>();
  const scores = useDraft<Score>();
  const all = [
    ...(weeks.find(({ number }) => number === weekNumber(name))?.options.values() ?? []),
  ];
  if (all.length === 0)
    return <Empty icon={CalendarOff} title={`No teams available for ${name}`} />;

  // Every team is listed unless every pick is known, since the list itself would give picks away.
  const pickedBy = ({ team }: TeamOption) =>
    picks?.filter(({ pick }) => keyOf(pick) === keyOf(team)).length;
  const resultOf = (option: TeamOption) => draft.get(option.team) ?? savedResult(option);
  const changed = all.filter((option) => resultOf(option) !== savedResult(option));
  /** A score from a file stands only for as long as the result agrees with it. */
  function scoreOf(option: TeamOption) {
    const score = option.game && scores.get(option.game.id);
    return score && resultBy(score, option) === resultOf(option) ? score : undefined;
  }
  const gameScores = all.flatMap((option) => {
    const score = option.side === 'home' && scoreOf(option);
    return score && option.game ? [[option.game.id, score] as const] : [];
  });
  const shown = picks?.length ? all.filter((option) => pickedBy(option) || scoreOf(option)) : all;
  // A game's two teams change together.
  const touched = new Set(
    all
      .filter((option) => changed.includes(option) || scoreOf(option))
      .map(({ game, team }) => game ?? team),
  );
  const locking = changed.filter(
    (option) => !isLocked(option) && !['pending', 'postponed'].includes(resultOf(option)),
  );

  function set(option: TeamOption, result: string) {
    draft.set(option.team, result);
    const opponent =
      option.game && all.find((other) => other !== option && other.game === option.game);
    if (opponent) draft.set(opponent.team, OPPOSITES[result] ?? result);
  }

  function fill(gameId: string, { homeScore, awayScore }: Score) {
    const score = { homeScore, awayScore };
    scores.set(gameId, score);
    for (const option of all)
      if (option.game?.id === gameId) draft.set(option.team, resultBy(score, option));
  }

  function hint(option: TeamOption) {
    const count = pickedBy(option);
    const score = scoreOf(option);
    return [
      option.game && matchupName(option.game),
      score && `${score.awayScore}-${score.homeScore}`,
      count && countOf(count, 'pick'),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <>
      <div>
        <h3 className="font-bold">Set Team Results</h3>
        <p className="text-sm text-muted">
          Please select a pool and set team results. You can send a few at a time.
        </p>
      </div>
      {all.some(({ game }) => game) && (
        <ScoresFile
          games={state.games}
          poolType={state.pool.poolType}
          week={name}
          onScore={(score) => fill(score.game.id, score)}
        />
      )}
      <div className="grid gap-3 sm:grid-cols-2">
        {shown.map((option) => (
          <SelectField
            key={option.team}
            label={option.team}
            hint={hint(option)}
            value={resultOf(option)}
            onChange={({ target }) => set(option, target.value)}
          >
            <option value="pending">No result yet</option>
            <option value="win">Win</option>
            <option value="loss">Loss</option>
            <option value="tie">Tie</option>
            {option.game && <option value="postponed">Postponed</option>}
            <option value="void">Void (will not be played)</option>
          </SelectField>
        ))}
      </div>
      <ProcessButton
        pool={state.pool}
        label={`Process ${name} Survivor Results`}
        failure="Failed to process results"
        body={{
          week: name,
          gameScores: Object.fromEntries(gameScores),
          results: Object.fromEntries(changed.map((option) => [option.team, resultOf(option)])),
        }}
        unsent={touched.size}
        stillOpen={[
          ...new Set(locking.map(({ game }) => (game ? matchupName(game) : `all of ${name}`))),
        ]}
        onDone={() => [draft, scores].forEach(({ clear }) => clear())}
      />
    </>
  );
}

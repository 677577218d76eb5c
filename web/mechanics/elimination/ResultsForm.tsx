import { CalendarOff } from 'lucide-react';
import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import { matchupName } from '#domain/pools/games.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { ScoresFile } from '#web/features/results/ScoresFile.tsx';
import { hasScore, resultsBody, resultFromScore } from '#web/features/results/typed-result.ts';
import { useGameDraft } from '#web/features/results/use-game-draft.ts';
import { useResultDraft } from '#web/features/results/use-result-draft.ts';
import { SelectField } from '#web/ui/fields.tsx';
import { Empty } from '#web/ui/states.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { useWeeks, type TeamOption } from './weeks.ts';

/** For each side of a game, this turns its team's result into the game's. */
const AS_GAME: Record<string, Record<string, string>> = {
  home: { win: 'home', loss: 'away', tie: 'draw', pending: '' },
  away: { win: 'away', loss: 'home', tie: 'draw', pending: '' },
};

const asGameResult = ({ side }: TeamOption, result: string) =>
  AS_GAME[side ?? '']?.[result] ?? result;

const asTeamResult = (option: TeamOption, result: string) =>
  ['win', 'loss', 'tie', 'pending'].find((own) => asGameResult(option, own) === result) ?? result;

export default function ResultsForm({ state, week: name, picks }: ResultsFormProps) {
  const { weeks, isLocked } = useWeeks(state);
  const all = [
    ...(weeks.find(({ number }) => number === weekNumber(name))?.options.values() ?? []),
  ];
  // A game's two teams change together. Only a week with no games has results by team.
  const byGame = useGameDraft(
    all.flatMap(({ game, side }) => (game && side === 'home' ? game.view : [])),
    'winner',
  );
  const byTeam = useResultDraft<string>((team) => {
    const option = all.find((one) => one.team === team && !one.game);
    const inWords = (result: string) => (result === 'pending' ? 'no result' : result);
    return option && { name: team, saved: option.result ?? 'pending', inWords };
  });
  if (all.length === 0)
    return <Empty icon={CalendarOff} title={`No teams available for ${name}`} />;

  // Every team is listed unless every pick is known, since the list itself would give picks away.
  const pickedBy = ({ team }: TeamOption) =>
    picks?.filter(({ pick }) => nflTeamKey(pick) === nflTeamKey(team)).length;
  const typedFor = ({ game }: TeamOption) => game && byGame.typedFor(game.view);
  function resultOf(option: TeamOption) {
    const typed = typedFor(option);
    if (typed) return asTeamResult(option, typed.result);
    return byTeam.typed.get(option.team) ?? option.result ?? 'pending';
  }
  const changed = all.filter(({ game, team }) =>
    game ? byGame.typed.has(game.id) : byTeam.typed.has(team),
  );
  /** A score from a file stands only for as long as the result agrees with it. */
  function newScore(option: TeamOption) {
    const typed = changed.includes(option) && typedFor(option);
    return typed && hasScore(typed) && `${typed.awayScore}-${typed.homeScore}`;
  }
  const shown = picks?.length ? all.filter((option) => pickedBy(option) || newScore(option)) : all;
  const locking = changed.filter(
    (option) => !isLocked(option) && !['pending', 'postponed'].includes(resultOf(option)),
  );

  function set(option: TeamOption, result: string) {
    const { game, team } = option;
    if (!game) return byTeam.set(team, result);
    return byGame.set(game.id, {
      ...byGame.typedFor(game.view),
      result: asGameResult(option, result),
    });
  }

  function hint(option: TeamOption) {
    const count = pickedBy(option);
    return [
      option.game && matchupName(option.game),
      newScore(option),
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
          onScore={(score) => byGame.set(score.game.id, resultFromScore(score, 'winner'))}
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
        state={state}
        drafts={[byGame, byTeam]}
        label={`Process ${name} Survivor Results`}
        failure="Failed to process results"
        body={{
          week: name,
          ...resultsBody(byGame.changed.map((game) => [game, byGame.typedFor(game)])),
          results: Object.fromEntries(byTeam.typed),
        }}
        unsent={byGame.typed.size + byTeam.typed.size}
        stillOpen={[
          ...new Set(locking.map(({ game }) => (game ? matchupName(game) : `all of ${name}`))),
        ]}
      />
    </>
  );
}

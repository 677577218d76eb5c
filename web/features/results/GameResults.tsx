import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { countingGames, matchupName, SCORE_RULE } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { useIsLocked } from '#web/live/clock.ts';
import type { ResultsFormProps } from '#web/mechanics/screens.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { GameResultRow } from './GameResultRow.tsx';
import { ProcessButton } from './ProcessButton.tsx';
import { ScoresFile } from './ScoresFile.tsx';
import {
  hasBadScore,
  isHalfScored,
  isPlayed,
  resultsBody,
  resultFromScore,
} from './typed-result.ts';
import { useGameDraft } from './use-game-draft.ts';
import { useTiebreakerAnswer } from './use-tiebreaker-answer.tsx';

export default function GameResults({ state, week }: ResultsFormProps) {
  const { pool } = state;
  const { scoreNote } = typeOf(pool);

  const games = countingGames(pool, state.games).filter((game) => game.week === week);
  // The last game's score is the answer to the weekly tiebreaker.
  const last = games.find(({ isWeekTiebreaker }) => isWeekTiebreaker);
  const by = (game: { id: string }) =>
    mechanicOf(pool).needsScores(pool) || game.id === last?.id ? 'score' : 'winner';
  const isLocked = useIsLocked(pool, games);
  const draft = useGameDraft(games, by);
  const { typedFor, changed } = draft;
  const tiebreaker = games.find(({ isTiebreaker }) => isTiebreaker);
  const answer = useTiebreakerAnswer(
    pool,
    tiebreaker && `Enter it with the result of ${matchupName(tiebreaker)}.`,
  );

  function fault() {
    const bad = changed.find((game) => hasBadScore(typedFor(game)));
    if (bad) return `${matchupName(bad)}: ${SCORE_RULE}`;
    if (changed.some((game) => isHalfScored(typedFor(game))))
      return 'Please enter scores for all games';
    const deciding = tiebreaker && changed.includes(tiebreaker) && isPlayed(typedFor(tiebreaker));
    return answer.fault ?? (deciding ? answer.missing : undefined);
  }

  const locks = (game: GameView) =>
    (changed.includes(game) && (isPlayed(typedFor(game)) || typedFor(game).result === 'void')) ||
    (game === tiebreaker && answer.changed !== undefined);
  const body = {
    week,
    ...resultsBody(changed.map((game) => [game, typedFor(game)])),
    tiebreakerAnswer: answer.changed,
  };

  return (
    <>
      {scoreNote && <Notice tone="yellow">{scoreNote}</Notice>}
      <div>
        <h3 className="font-bold">Set Game Results</h3>
        <p className="text-sm text-muted">
          Please set results for all games. You can send a few at a time.
          {last && ` The score of ${matchupName(last)} answers the weekly tiebreaker.`}
        </p>
      </div>
      <ScoresFile
        games={state.games}
        poolType={pool.poolType}
        week={week}
        onScore={(score) => draft.set(score.game.id, resultFromScore(score, by(score.game)))}
      />
      <div className="grid gap-3 sm:grid-cols-2">
        {games.map((game) => (
          <GameResultRow
            key={game.id}
            game={game}
            by={by(game)}
            mayOverrule={state.may.includes('overrule')}
            locked={isLocked(game.locksAt)}
            changed={changed.includes(game)}
            typed={typedFor(game)}
            onChange={(typed) => draft.set(game.id, typed)}
          />
        ))}
      </div>
      {tiebreaker && answer.field}
      <ProcessButton
        state={state}
        drafts={[draft, answer.draft]}
        label={`Process ${week} Pick 'Em Results`}
        failure="Failed to process Pick 'Em results"
        body={body}
        unsent={changed.length + Number(answer.changed !== undefined)}
        fault={fault()}
        stillOpen={games.filter((game) => locks(game) && !isLocked(game.locksAt)).map(matchupName)}
      />
    </>
  );
}

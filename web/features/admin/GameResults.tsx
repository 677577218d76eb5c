import { useState } from 'react';
import { countingGames, matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { useLocks } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { NumberField } from '#web/ui/fields.tsx';
import { useDraft } from '../picks/use-draft.ts';
import {
  isHalfScored,
  isPlayed,
  resultsBody,
  savedEntry,
  scoredEntry,
  type EnteredBy,
  type GameEntry,
} from './game-entries.ts';
import { GameResultRow } from './GameResultRow.tsx';
import { ProcessButton } from './ProcessButton.tsx';
import { ScoresFile } from './ScoresFile.tsx';

interface GameResultsProps {
  state: PoolState;
  week: string;
  by: EnteredBy;
}

export function GameResults({ state, week, by }: GameResultsProps) {
  const { pool } = state;
  const games = countingGames(pool, state.games).filter((game) => game.week === week);
  const isLocked = useLocks(
    pool,
    games.map(({ locksAt }) => locksAt),
  );
  const draft = useDraft<GameEntry>();
  const [typedAnswer, setAnswer] = useState<string>();

  const entryOf = (game: GameView) => draft.get(game.id) ?? savedEntry(game, by);
  const changed = games.filter(
    (game) => JSON.stringify(entryOf(game)) !== JSON.stringify(savedEntry(game, by)),
  );
  const tiebreaker = games.find(({ isTiebreaker }) => isTiebreaker);
  const answer = typedAnswer ?? String(pool.tiebreakerAnswer ?? '');
  const newAnswer =
    answer !== '' && Number(answer) !== pool.tiebreakerAnswer ? Number(answer) : undefined;

  function fault() {
    if (changed.some((game) => isHalfScored(entryOf(game))))
      return 'Please enter scores for all games';
    const deciding = tiebreaker && changed.includes(tiebreaker) && isPlayed(entryOf(tiebreaker));
    return deciding && answer === '' ? 'Please enter the tiebreaker answer' : undefined;
  }

  const locks = (game: GameView) =>
    (changed.includes(game) && (isPlayed(entryOf(game)) || entryOf(game).result === 'void')) ||
    (game === tiebreaker && newAnswer !== undefined);
  const nothingSet = changed.length === 0 && newAnswer === undefined;
  const body = {
    week,
    ...resultsBody(changed.map((game) => [game, entryOf(game)])),
    tiebreakerAnswer: newAnswer,
  };

  return (
    <>
      <div>
        <h3 className="font-bold">Set Game Results</h3>
        <p className="text-sm text-muted">
          Please set results for all games. You can send a few at a time.
        </p>
      </div>
      <ScoresFile
        games={state.games}
        poolType={pool.poolType}
        week={week}
        onScore={(score) => draft.set(score.game.id, scoredEntry(score, by))}
      />
      <div className="grid gap-3 sm:grid-cols-2">
        {games.map((game) => (
          <GameResultRow
            key={game.id}
            game={game}
            by={by}
            locked={isLocked(game.locksAt)}
            entry={entryOf(game)}
            onChange={(entry) => draft.set(game.id, entry)}
          />
        ))}
      </div>
      {tiebreaker && (
        <NumberField
          label={`Tiebreaker answer: ${pool.tiebreakerQuestion}`}
          hint={`Enter it with the result of ${matchupName(tiebreaker)}.`}
          value={answer}
          onChange={({ target }) => setAnswer(target.value)}
        />
      )}
      <ProcessButton
        pool={pool}
        label={`Process ${week} Pick 'Em Results`}
        failure="Failed to process Pick 'Em results"
        body={nothingSet ? undefined : body}
        fault={fault()}
        stillOpen={games.filter((game) => locks(game) && !isLocked(game.locksAt)).map(matchupName)}
        onDone={() => {
          draft.clear();
          setAnswer(undefined);
        }}
      />
    </>
  );
}

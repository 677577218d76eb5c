import { PickScores } from './pick-scores.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { rightPick } from '#domain/mechanics/winner-pick/scoring.ts';
import {
  matchupName,
  outcomeName,
  OUTCOMES,
  slotOfGame,
  type GameResult,
} from '#domain/pools/games.ts';
import { invalid } from '#domain/problem.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { PoolGame } from '../records/games.ts';
import type { Pool } from '../records/pool.ts';
import { autoPickGames } from './auto-pick-games.ts';
import { picksAmong } from './counting.ts';
import { defineEngine, type Engine } from './engine.ts';
import { applyGameResults, lockTiebreakerGame, readResultsFor } from './game-results.ts';
import {
  gamesById,
  gradeInRound,
  presentGamePicks,
  type GameInput,
  type GameRules,
} from './game-rules.ts';
import { gamesIn, gamesOf } from './loaded-pool.ts';
import { byId, type InSlot, PickTable } from './pick-table.ts';
import { saveGamePicks } from './save-game-picks.ts';
import { outlookByAddingUp } from './tallies.ts';

export function gameEngine<Input extends GameInput, Choice extends object>(
  rules: GameRules<Input, Choice>,
): Engine<null> {
  const table = new PickTable<Choice>(rules.entity, 'gameId');
  const scores = new PickScores(table);
  const graderOf = (pool: Pool, games: PoolGame[]) => {
    const gameOf = byId(games);
    return (pick: InSlot<Choice>) => gradeInRound(rules, pick, gameOf(pick.slot), pool);
  };
  const earnedIn = (db: Db, pool: Pool, games: PoolGame[]) =>
    scores.earnings(db, pool, games, graderOf(pool, games));
  return defineEngine<null>({
    entities: [rules.entity],
    slots: (loaded) =>
      gamesOf(loaded).map((game) => ({
        ...slotOfGame(game),
        notOpenYet: rules.whyNotOpenYet?.(game, loaded.pool) !== undefined,
      })),
    counts: table.counts,
    listChoices: (tx, { pool }, slots) => scores.list(tx, pool.id, slots),
    lockTiebreaker: lockTiebreakerGame,
    autoPick: autoPickGames(rules, table),
    outlook: outlookByAddingUp({
      live: (db, { pool }, live) => earnedIn(db, pool, live),
      week: (db, loaded, week) => earnedIn(db, loaded.pool, gamesIn(loaded, week)),
    }),

    readPicks: async (db, loaded, entryIds, slots) =>
      presentGamePicks(rules, loaded, await table.read(db, entryIds, slots)),
    savePicks: (tx, loaded, sheets) => saveGamePicks(rules, table, tx, loaded, sheets),

    async splitPicks(db, loaded, slots) {
      const gameOf = gamesById(loaded);
      const choicesIn = await table.countChoices(db, slots);
      return slots.map(({ key, week }) => {
        const [game, choices] = [gameOf(key), choicesIn.get(key) ?? []];
        const sides = OUTCOMES.flatMap((side) => {
          const picks = picksAmong(choices.filter((choice) => rules.sideOf(choice) === side));
          if (side === 'draw' && picks === 0) return [];
          const isCorrect = game.outcome ? side === rightPick(game) : null;
          return { name: outcomeName(game, side), picks, isCorrect };
        });
        return { key, name: matchupName(game), week, sides };
      });
    },

    async recordResults(tx, loaded, body) {
      const results = readResultsFor(loaded, body);
      const { checkResult = requireScoreIfNeeded } = rules;
      for (const [game, result] of results) {
        checkResult(result, game, loaded.pool);
        requireTiebreakerScore(result, game);
      }
      const changes = applyGameResults(tx, loaded, results);
      const games = changes.map(({ game }) => game);
      const asBefore = changes.map(({ game, before }) => ({ ...game, ...before }));
      const [was, is] = [graderOf(loaded.pool, asBefore), graderOf(loaded.pool, games)];
      await scores.regrade(tx, loaded.pool, games, (pick) => [was(pick), is(pick)]);
      return changes;
    },

    recount(tx, loaded) {
      const games = gamesOf(loaded);
      return scores.recount(tx, loaded.pool, games, graderOf(loaded.pool, games));
    },
  });
}

function requireScoreIfNeeded({ status, homeScore }: GameResult, game: PoolGame, pool: Pool) {
  if (status !== 'final' || homeScore !== null || !mechanicOf(pool).needsScores(pool)) return;
  const message = `Please enter scores for all games: ${matchupName(game)} has none`;
  throw invalid(`gameScores.${game.gameId}`, message);
}

function requireTiebreakerScore({ status, homeScore }: GameResult, game: PoolGame) {
  if (!game.isWeekTiebreaker || status !== 'final' || homeScore !== null) return;
  const message = `${matchupName(game)} is the tiebreaker for ${game.week}, so it needs a score`;
  throw invalid(`gameScores.${game.gameId}`, message);
}

import type { EntitySchema } from '@mikro-orm/core';
import type { z } from 'zod';
import { rightPick } from '#domain/mechanics/winner-pick/scoring.ts';
import { guessInBatch, sortGameBatch } from '#domain/pools/game-sheets.ts';
import {
  allGamesDecided,
  gameFinder,
  matchupName,
  outcomeName,
  OUTCOMES,
  slotOfGame,
  type Game,
  type GameResult,
  type Outcome,
} from '#domain/pools/games.ts';
import type { Grade } from '#domain/pools/standings.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { PoolGame } from '../games/entities.ts';
import { applyGameResults, lockTiebreakerGame, readResultsFor } from '../games/record-results.ts';
import type { Db } from '../platform/database/database.ts';
import type { Pool } from '../pools/entities.ts';
import { eachSheet } from './each-sheet.ts';
import { gamesOf, perPlay, type Engine, type Play } from './engine.ts';
import { addingUp } from './outlook.ts';
import {
  byId,
  presentPickBase,
  type InSlot,
  type NewPick,
  type PickTable,
  type StoredPick,
} from './pick-table.ts';
import { picksAmong } from './splits.ts';

type Guess = { tiebreakerPick?: number | null | undefined };

/** What sets apart a mechanic in which each game is picked and scored on its own. */
interface GameRules<Input, Choice extends object> {
  entity: EntitySchema;
  table: PickTable<Choice>;
  sheetInput: z.ZodType<{ picks: Input[] } & Guess>;
  read(input: Input, game: Game, pool: Pool, field: string): Choice;
  grade(choice: Choice, game: Game, pool: Pool): Grade;
  sideOf(choice: Choice): Outcome;
  /** The mechanic's own fields of a pick's view. */
  present(choice: Choice, game: PoolGame, pool: Pool): { pick: string };
  /** Why a game that has not locked takes no picks yet, if it does not. */
  whyBarred?(game: Game, pool: Pool): string | undefined;
  /** Throws if a batch would leave picks that cannot stand together. Keys are the games' row ids. */
  checkSheet?(
    sheet: ReadonlyMap<string, Choice>,
    changed: ReadonlySet<string>,
    games: Game[],
    pool: Pool,
  ): void;
  /** Throws if a result lacks something that the mechanic grades on. */
  checkResult?(result: GameResult, game: PoolGame): void;
}

const finderOf = perPlay((play) => gameFinder(gamesOf(play)));
const gamesById = perPlay(({ games }) => byId(games));

export function gameEngine<Input extends { gameId: string } & Guess, Choice extends object>(
  rules: GameRules<Input, Choice>,
): Engine<null> {
  type Stored = InSlot<Choice> & StoredPick;
  const { table } = rules;
  const earnedIn = (db: Db, pool: Pool, games: PoolGame[]) => {
    const gameOf = byId(games);
    const slots = games.map(({ id }) => id);
    return table.earnings(db, slots, (pick) => rules.grade(pick, gameOf(pick.slot), pool));
  };
  function present(play: Play, picks: Stored[]) {
    const gameOf = gamesById(play);
    return picks.map((pick) => {
      const game = gameOf(pick.slot);
      const { points } = rules.grade(pick, game, play.pool);
      const about = {
        slot: game.id,
        slotName: matchupName(game),
        week: game.week,
        gameId: game.gameId,
        isCorrect: game.outcome ? points > 0 : null,
      };
      // Several times as fast as spreading, which shows in a season's sheet.
      return Object.assign(
        presentPickBase(pick, points),
        about,
        rules.present(pick, game, play.pool),
      );
    });
  }
  return {
    entities: [rules.entity],
    loadBoard: async () => null,
    presentBoard: () => null,
    slots: (play) =>
      gamesOf(play).map((game) => ({
        ...slotOfGame(game),
        barred: rules.whyBarred?.(game, play.pool) !== undefined,
      })),
    unpicked: (db, _play, entryIds, open) => table.unpicked(db, entryIds, open),
    countPicks: (db, _play, slots) => table.count(db, slots),
    countByEntry: (db, _play, slots) => table.countByEntry(db, slots),
    lockTiebreaker: lockTiebreakerGame,
    outlook: addingUp({
      live: (db, { pool }, live) => earnedIn(db, pool, live),
      week: (db, play, week) =>
        earnedIn(
          db,
          play.pool,
          gamesOf(play).filter((game) => game.week === week),
        ),
    }),
    isOver: async (_db, play) => allGamesDecided(play.pool, gamesOf(play)),

    readPicks: async (db, play, entryIds, slots) =>
      present(play, await table.read(db, entryIds, slots)),

    async splitPicks(db, play, slots) {
      const gameOf = gamesById(play);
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

    async savePicks(tx, play, sheets) {
      const { pool } = play;
      const find = finderOf(play);
      const stored = await table.read(
        tx,
        sheets.map(({ entry }) => entry.id),
      );
      const heldBy = new Map(sheets.map(({ entry }) => [entry.id, new Map<string, Stored>()]));
      const hold = (pick: Stored) => heldBy.get(pick.participantId)?.set(pick.slot, pick);
      stored.forEach(hold);

      const saving: NewPick<Choice>[] = [];
      const outcomes = await eachSheet(sheets, ({ entry, body }) => {
        const { picks, tiebreakerPick } = parse(rules.sheetInput, body);
        const held = new Map<string, Choice>(heldBy.get(entry.id));
        const { changes, refused } = sortGameBatch<Input, Choice>(
          {
            find,
            held,
            picks,
            read: (input, game, field) => rules.read(input, game, pool, field),
            whyBarred: (game) => rules.whyBarred?.(game, pool),
          },
          pool,
          tx.now(),
        );
        for (const { game, choice } of changes) held.set(game.id, choice);
        rules.checkSheet?.(held, new Set(changes.map(({ game }) => game.id)), gamesOf(play), pool);
        for (const { game, choice } of changes) {
          saving.push({ participantId: entry.id, slot: game.id, ...choice });
        }
        return {
          sent: picks.length,
          refused,
          tiebreakerPick: tiebreakerPick ?? guessInBatch(find, picks),
        };
      });

      (await table.save(tx, saving)).forEach(hold);
      for (const [{ id }, saved] of outcomes) {
        if ('sent' in saved) saved.picks = present(play, [...(heldBy.get(id)?.values() ?? [])]);
      }
      return outcomes;
    },

    async recordResults(tx, play, body) {
      const results = readResultsFor(play, body);
      for (const [game, result] of results) rules.checkResult?.(result, game);
      const changes = applyGameResults(tx, play, results);
      const changeOf = byId(changes.map((change) => ({ ...change, id: change.game.id })));
      await table.regrade(
        tx,
        changes.map(({ game }) => game.id),
        (pick) => {
          const { before, game } = changeOf(pick.slot);
          return [
            rules.grade(pick, { ...game, ...before }, play.pool),
            rules.grade(pick, game, play.pool),
          ];
        },
      );
      return changes;
    },

    recount(tx, play) {
      const gameOf = gamesById(play);
      const slots = gamesOf(play).map(({ id }) => id);
      return table.recount(tx, play.pool.id, slots, (pick) =>
        rules.grade(pick, gameOf(pick.slot), play.pool),
      );
    },
  };
}

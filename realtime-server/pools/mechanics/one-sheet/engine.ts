import { recountSheets, tallySheets } from './tally.ts';
import { isDeepStrictEqual } from 'node:util';
import type { RulesOf } from '#domain/mechanics/one-sheet/rules.ts';
import type { PlayoffTeam } from '#domain/mechanics/team-wins/scoring.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { isLocked, isRevealed, lockMoment } from '#domain/pools/slots.ts';
import { slotWaits, waitFor } from '#domain/pools/waits.ts';
import { conflict } from '#domain/problem.ts';
import { notCounted, whyTooManyLeft } from '#domain/scenarios/games-left.ts';
import { DAY } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { countBy, entriesShortOf } from '../counting.ts';
import { eachSheet } from '../each-sheet.ts';
import { defineEngine, type Engine } from '../engine.ts';
import { announceBoard, slotsOf } from '../loaded-pool.ts';
import { presentPickBase } from '../pick-table.ts';
import { EntrySheet, type LoadedSheets, PoolBoard } from './entities.ts';
import { mostOfEachSheet, mostPossibleOn } from './most-possible.ts';
import { followSetup, saveSetup } from './save-setup.ts';
import { everyPickIn, readSheetsOf, splitSheets, stakesOnSheets, storeSheets } from './sheets.ts';

const weekOf = ({ pool }: LoadedSheets) => typeOf(pool).gameWeek ?? pool.week;

function boardOf({ board, pool }: LoadedSheets): PoolBoard {
  const missing = pool.tournament
    ? 'The site has not supplied the teams yet'
    : `The pool's creator has not added the ${typeOf(pool).mechanic === 'questions' ? 'questions' : 'teams'} yet`;
  if (!board) throw conflict('no_teams', missing);
  return board;
}

function lockNow(tx: Tx, loaded: LoadedSheets) {
  const board = boardOf(loaded);
  if (!isLocked(board, loaded.pool, tx.now())) board.locksAt = lockMoment(loaded.pool, tx.now());
  announceBoard(tx, loaded);
}

/** Builds the engine of a mechanic whose entrants each fill one sheet, the pool's only slot. */
export function oneSheetEngine(rulesOf: RulesOf): Engine<PoolBoard | null> {
  const rulesIn = ({ pool }: LoadedSheets) => rulesOf(typeOf(pool), pool.scoringRules);
  const picksWanted = (loaded: LoadedSheets) =>
    rulesIn(loaded).picksWanted(loaded.board?.teams ?? []);
  return defineEngine({
    entities: [PoolBoard, EntrySheet],
    loadBoard: (db, { id: poolId, poolType }) => db.em.findOne(PoolBoard, { poolId, poolType }),
    saveSetup: (tx, loaded, sent, context) => saveSetup(tx, loaded, rulesIn(loaded), sent, context),
    lockTiebreaker: lockNow,

    afterLocks: (tx, loaded) => tallySheets(tx, loaded, rulesIn(loaded)),
    recount: (tx, loaded) => recountSheets(tx, loaded, rulesIn(loaded)),
    waits: (loaded) =>
      loaded.board
        ? slotWaits(slotsOf(loaded), loaded.pool).map((wait) => ({ ...wait, week: null }))
        : [waitFor(rulesIn(loaded).listed)],

    presentBoard: ({ board }) =>
      board && {
        teams: board.teams,
        results: board.results,
        pickDeadline: board.pickDeadline.toISOString(),
        locksAt: board.locksAt.toISOString(),
      },

    slots(loaded) {
      const [{ pool, board }, rules] = [loaded, rulesIn(loaded)];
      if (!board) return [];
      const slot = {
        key: pool.id,
        week: weekOf(loaded),
        locksAt: board.locksAt,
        decided: rules.isOver(board),
        endsAt: after(board.locksAt, rules.lastsDays * DAY),
        isTiebreaker: pool.tiebreakerQuestion !== null,
      };
      return [slot];
    },

    counts: {
      wanted: (loaded, slots) => slots.length * picksWanted(loaded),
      // The only slot's key is the pool's id.
      bySlot: async (db, { pool }, slots) =>
        slots.length > 0 ? countBy(db, sql`e.pool_id`, everyPickIn(pool.id)) : new Map(),

      unpicked(db, loaded, entryIds, open) {
        const picks = sql`entry_sheets, jsonb_object_keys(picks)
          where participant_id = any(${entryIds})`;
        return entriesShortOf(db, entryIds, open, picksWanted(loaded), picks);
      },

      byEntry: async (db, { pool }, slots) =>
        slots.length > 0 ? countBy(db, sql`e.id`, everyPickIn(pool.id)) : new Map(),
    },

    async splitPicks(db, loaded, slots) {
      if (slots.length === 0) return [];
      const splits = await splitSheets(db, boardOf(loaded), rulesIn(loaded));
      return splits.map((split) => ({ ...split, week: weekOf(loaded) }));
    },

    async mostPossible(db, loaded) {
      const { board, pool } = loaded;
      const most = board && isRevealed(board, pool) && mostPossibleOn(board, rulesIn(loaded));
      return most ? mostOfEachSheet(db, pool.id, most) : undefined;
    },

    async gamesLeft(db, loaded) {
      const left = loaded.board && rulesIn(loaded).gamesLeft?.(loaded.board);
      if (!left) return notCounted(typeOf(loaded.pool));
      return (
        whyTooManyLeft(left.games.length) ?? {
          games: left.games,
          stakes: await stakesOnSheets(db, loaded.pool.id, left.picksOf),
        }
      );
    },

    async readPicks(db, loaded, entryIds, slots) {
      if (!loaded.board || slots?.length === 0) return [];
      const judge = rulesIn(loaded).judge(loaded.board);
      return (await readSheetsOf(db, entryIds)).flatMap((sheet) =>
        judge(sheet.picks).map(({ key, name, inWords, isCorrect, points }) =>
          Object.assign(presentPickBase(sheet, points), sheet.picks[key], {
            id: `${sheet.id}:${key}`,
            key,
            slot: loaded.pool.id,
            slotName: name,
            week: weekOf(loaded),
            pick: inWords,
            isCorrect,
          }),
        ),
      );
    },

    savePicks: (tx, loaded, sheets) =>
      eachSheet(sheets, async (body, entry) => {
        const [board, rules] = [boardOf(loaded), rulesIn(loaded)];
        const [stored] = await readSheetsOf(tx, [entry.id]);
        const held = stored?.picks ?? {};
        const { sheet, sent, tiebreakerPick } = rules.readSheet(body, held, board.teams);
        const saved = { sent, refused: [], tiebreakerPick: tiebreakerPick ?? undefined };
        if (isDeepStrictEqual(sheet, held)) return saved;
        const refused = [{ slot: loaded.pool.id, name: rules.noun, reason: 'locked' }];
        if (isLocked(board, loaded.pool, tx.now())) return { sent: 1, refused };
        await storeSheets(tx, [{ entry: entry.id, picks: sheet }]);
        return saved;
      }),

    async recordResults(tx, loaded, body) {
      const board = boardOf(loaded);
      const { results, notes } = rulesIn(loaded).readResults(body, board);
      if (notes.length === 0) return [];
      board.results = results;
      lockNow(tx, loaded);
      return notes.map((note) => ({ ...note, week: weekOf(loaded) }));
    },

    resultsFrom: async (_db, loaded, fixture, replaceable) =>
      loaded.board &&
      !loaded.pool.tournament &&
      fixture.gameTime >= after(loaded.board.locksAt, -DAY)
        ? rulesIn(loaded).resultsFrom?.(loaded.board, fixture, replaceable)
        : undefined,

    async followField(tx, loaded, shared) {
      const rules = rulesIn(loaded);
      const edits = await followSetup(tx, loaded, rules, shared.field ?? null);
      const { board, pool } = loaded;
      return {
        edits,
        found: board ? rules.resultsOfTournament?.(board, shared, pool.rulings) : undefined,
      };
    },

    async readResultsFile(_db, loaded, read) {
      const league = rulesIn(loaded).recordsOf;
      return league && read('records', league, boardOf(loaded).teams as PlayoffTeam[]);
    },
  });
}

import type { EntitySchema } from '@mikro-orm/core';
import type { FileNotes } from '#domain/protocol/tables.ts';
import type { ReadUpload } from '#server/sports/files/read-upload.ts';
import type { BoxScore, Fixture, FoundResults, Replaceable } from '#domain/fixtures/fixture.ts';
import { countingGames } from '#domain/pools/games.ts';
import type { OpenWeek } from '#domain/pools/open-weeks.ts';
import type { EditContext } from '#domain/pools/slot-edits.ts';
import type { Slot } from '#domain/pools/slots.ts';
import type { Wait } from '#domain/pools/waits.ts';
import type { Problem } from '#domain/problem.ts';
import type { SplitView } from '#domain/protocol/picks.ts';
import type { PickView, RefusedPick } from '#domain/protocol/sheets.ts';
import type { Entry } from '../records/entry.ts';
import type { Entrant } from '../records/entrants.ts';
import type { PoolGame } from '../records/game.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Pool } from '../records/pool.ts';

/** A pool with everything that can be picked in it, loaded once for a command. */
export interface Play<Board = unknown> {
  pool: Pool;
  engine: Engine<Board>;
  games: PoolGame[];
  /** What the mechanic offers besides games: series, a seeded field, a list of players. */
  board: Board;
  /** Set while the pool's creator is entering results. */
  byCreator?: boolean;
}

/** Works something out once for a play that is frozen, as those that savers share are. */
export function perPlay<Value>(derive: (play: Play) => Value) {
  const known = new WeakMap<Play, { value: Value }>();
  return (play: Play): Value => {
    const found = known.get(play) ?? { value: derive(play) };
    if (Object.isFrozen(play)) known.set(play, found);
    return found.value;
  };
}

/** The games that count: those within the pool's weeks. */
export const gamesOf = perPlay(({ pool, games }) => countingGames(pool, games));

export const slotsOf = perPlay((play) => play.engine.slots(play));

export const slotsIn = (play: Play, week: string | undefined) =>
  slotsOf(play).filter((slot) => week === undefined || slot.week === week);

/** How many picks a full sheet has in these slots. */
export const picksWantedIn = (play: Play, slots: Slot[]) =>
  play.engine.picksWanted?.(play, slots) ?? slots.length;

export interface ResultChange {
  /** What it is the result of: the same for a result and its corrections. A game's is its row id. */
  subject: string;
  week: string;
  /** The line for the pool's log. */
  message: string;
  correction: boolean;
}

export type ResultsInFile = FileNotes & { results: Record<string, unknown> };

/** A game in progress, as if it had ended at its present score. */
export type GameEndedNow = PoolGame & { boxScore: BoxScore | null };

/** Tallies other than the real ones. These only read, so nothing that they give can move money. */
export interface Outlook<Board = unknown> {
  ifEndedNow(
    db: Db,
    play: Play<Board>,
    entrants: Entrant[],
    live: GameEndedNow[],
  ): Promise<Entrant[]>;
  /** The entrants as they stood after each of these weeks. */
  afterWeeks(db: Db, play: Play<Board>, entrants: Entrant[], weeks: string[]): Promise<Entrant[][]>;
}

/** What an entry has yet to pick in one week, and the first slot that this concerns. */
export interface Unpicked {
  entryId: string;
  count: number;
  slot: Slot;
}

/** What each entrant sent, not yet validated. */
export type SentSheets = ReadonlyMap<Entry, unknown>;

export interface SavedPicks {
  sent: number;
  refused: RefusedPick[];
  tiebreakerPick?: number | undefined;
  /** The picks now in the slots that the batch named, if a save can touch no others. */
  named?: PickView[];
}

/**
 * The server's half of a mechanic: its tables and its bulk grading. Locking, hiding picks,
 * tiebreakers, ranking, events and money are done for it, in terms of its slots and its tallies.
 */
export interface Engine<Board = unknown> {
  entities: EntitySchema[];

  /** Runs as a server starts, to store data that the mechanic brings with it. */
  prepare?(tx: Tx): Promise<void>;
  loadBoard(db: Db, pool: Pool): Promise<Board>;
  /** The board as anyone who can see the pool gets it. */
  presentBoard(play: Play<Board>): unknown;
  slots(play: Play<Board>): Slot[];
  /** How many picks a full sheet has in these slots, if that is not one each. */
  picksWanted?(play: Play<Board>, slots: Slot[]): number;
  /** Validates and stores the pool form's `setup`, and returns the lines for the pool's log. */
  saveSetup?(tx: Tx, play: Play<Board>, setup: unknown, context: EditContext): Promise<string[]>;

  /** Hidden picks included: `picks/grid.ts` alone decides who sees which. */
  readPicks(db: Db, play: Play<Board>, entryIds: string[], slots?: Slot[]): Promise<PickView[]>;
  countPicks(db: Db, play: Play<Board>, slots: Slot[]): Promise<Map<string, number>>;
  /** Those of the entries with picks to make in a week, given its open slots in order of lock. */
  unpicked(db: Db, play: Play<Board>, entryIds: string[], open: OpenWeek): Promise<Unpicked[]>;
  /** How many picks each entry has in these slots. */
  countByEntry(db: Db, play: Play<Board>, slots: Slot[]): Promise<Map<string, number>>;
  /** How many took each side in these slots, where picks have sides. Only `picks/counts.ts` asks. */
  splitPicks?(db: Db, play: Play<Board>, slots: Slot[]): Promise<SplitView[]>;
  /** Validates each body, saves what is open and names the rest. The entries are locked. */
  savePicks(
    tx: Tx,
    play: Play<Board>,
    sheets: SentSheets,
  ): Promise<Map<Entry, SavedPicks | Problem>>;

  /** Validates the body, and stores what is new. Tallies follow here, or in `afterLocks`. */
  recordResults(tx: Tx, play: Play<Board>, body: unknown): Promise<ResultChange[]>;
  /** Reads a file into a body for `recordResults`, and stores nothing. */
  readResultsFile?(
    db: Db,
    play: Play<Board>,
    read: ReadUpload,
    week?: string,
  ): Promise<ResultsInFile | undefined>;
  /** What a fixture's box score or playoff outcome adds to the results, if anything. */
  resultsFrom?(
    db: Db,
    play: Play<Board>,
    fixture: Fixture,
    replaceable: Replaceable,
  ): Promise<FoundResults | undefined>;
  /** Locks the tiebreaker's slot, since its answer is about to be known. */
  lockTiebreaker?(tx: Tx, play: Play<Board>): void;
  /** Runs after every result and lock, for tallies that time alone can change, as a missed pick does. */
  afterLocks?(tx: Tx, play: Play<Board>): Promise<void>;
  /** Clears picks that an edit of the games made impossible, and returns whose they were. */
  afterEdit?(tx: Tx, play: Play<Board>): Promise<string[]>;
  /** Rebuilds every tally from the picks and results. */
  recount(tx: Tx, play: Play<Board>): Promise<void>;
  outlook?: Outlook<Board>;
  /** What play needs next, with each need once. Play is over when it needs nothing. */
  waits(play: Play<Board>): Wait[];
}

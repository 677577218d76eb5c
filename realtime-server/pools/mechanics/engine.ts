import type { Ranked } from '../records/entrants.ts';
import type { EntitySchema } from '@mikro-orm/core';
import type {
  BoxScore,
  Fixture,
  FoundResults,
  Replaceable,
  SharedField,
} from '#domain/fixtures/fixture.ts';
import type { OpenWeek } from '#domain/pools/open-weeks.ts';
import type { EditContext } from '#domain/pools/slot-edits.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { type Wait, weeklyWaits } from '#domain/pools/waits.ts';
import type { Problem } from '#domain/problem.ts';
import type { SplitView } from '#domain/protocol/picks.ts';
import type { PickView, RefusedPick } from '#domain/protocol/sheets.ts';
import type { FileNotes } from '#domain/protocol/tables.ts';
import type { GamesLeft } from '#domain/scenarios/games-left.ts';
import type { Row } from '#server/platform/database/columns.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { ReadUpload } from '#server/sports/files/read-upload.ts';
import type { Entry } from '../records/entry.ts';
import type { PoolGame } from '../records/games.ts';
import type { Pool } from '../records/pool.ts';

/** A command loads a pool once, with everything that can be picked in it. */
export interface LoadedPool<Board = unknown> {
  pool: Pool;
  engine: Engine<Board>;
  games: PoolGame[];
  /** The board is what a mechanic offers besides games, such as series or a seeded field. */
  board: Board;
  /** This is set while the pool's creator is entering results. */
  byCreator?: boolean;
}

export interface ResultChange {
  /** A result and its corrections have the same subject. For a game, that is its row id. */
  subject: string;
  week: string;
  /** This line goes into the pool's log. */
  message: string;
  correction: boolean;
}

type ResultsInFile = FileNotes & { results: Record<string, unknown> };

/** A game in progress takes this form when it is treated as having ended at its present score. */
export type GameEndedNow = PoolGame & { boxScore: BoxScore | null };

export interface Earned {
  participantId: string;
  points: number;
  hits?: number;
}

/** An outlook works out tallies other than the real ones. It only reads, so it moves no money. */
export interface Outlook<Board = unknown> {
  ifEndedNow(
    db: Db,
    loaded: LoadedPool<Board>,
    entrants: Ranked[],
    live: GameEndedNow[],
  ): Promise<Ranked[]>;
  /** Returns what entries earn in one week. One may be listed twice, for games that are `live`. */
  earnedIn(
    db: Db,
    loaded: LoadedPool<Board>,
    week: string,
    live: GameEndedNow[],
  ): Promise<Earned[]>;
  /** Yields the entrants, in the order given, as they stood after each week. Each list holds only until the next. */
  afterWeeks(
    db: Db,
    loaded: LoadedPool<Board>,
    entrants: Ranked[],
    weeks: string[],
  ): AsyncIterable<Ranked[]>;
}

/** An entry has `count` picks yet to make in one week, and `slot` is the first that lacks one. */
export interface Unpicked {
  entryId: string;
  count: number;
  slot: Slot;
}

export type Absentee = Row<Pick<Entry, 'id' | 'joinedAt'>>;

/** A save reads only these columns of an entry. */
export type SavingEntry = Row<
  Pick<
    Entry,
    | 'id'
    | 'poolId'
    | 'userId'
    | 'sheetVersion'
    | 'tiebreakerPick'
    | 'weekGuesses'
    | 'eliminatedWeek'
  >
>;

/** Maps each entry to the body that was sent for it, which has not been validated. */
export type SentSheets = ReadonlyMap<SavingEntry, unknown>;

export interface SavedPicks {
  sent: number;
  refused: RefusedPick[];
  tiebreakerPick?: number | undefined;
  /** If a save can touch only the slots that it named, these are their picks after it. */
  namedPicks?: PickView[];
}

/** These counts say that picks were made, and never what they are. A `PickTable` has its own. */
export interface PickCounts<Board = unknown> {
  bySlot(db: Db, loaded: LoadedPool<Board>, slots: Slot[]): Promise<Map<string, number>>;
  byEntry(db: Db, loaded: LoadedPool<Board>, slots: Slot[]): Promise<Map<string, number>>;
  /** Returns those of the entries that have picks to make in a week's open slots. */
  unpicked(
    db: Db,
    loaded: LoadedPool<Board>,
    entryIds: string[],
    open: OpenWeek,
  ): Promise<Unpicked[]>;
  /** Says how many picks a full sheet has in these slots, if that is not one each. */
  wanted?(loaded: LoadedPool<Board>, slots: Slot[]): number;
}

/** Every engine must supply these. */
interface Essentials<Board> {
  entities: EntitySchema[];
  slots(loaded: LoadedPool<Board>): Slot[];
  /** Hidden picks are included, since `picks/grid.ts` alone decides who sees which. */
  readPicks(
    db: Db,
    loaded: LoadedPool<Board>,
    entryIds: string[],
    slots?: Slot[],
  ): Promise<PickView[]>;
  /** Validates each body, saves what is open and names the rest. The entries are locked. */
  savePicks(
    tx: Tx,
    loaded: LoadedPool<Board>,
    sheets: SentSheets,
  ): Promise<Map<SavingEntry, SavedPicks | Problem>>;
  counts: PickCounts<Board>;
  /** Notes who made each choice in these revealed slots, afresh. It returns what `bySlot` would. */
  listChoices?(tx: Tx, loaded: LoadedPool<Board>, slots: Slot[]): Promise<Map<string, number>>;
  /** Validates the body, and stores what is new. Tallies follow here, or in `afterLocks`. */
  recordResults(tx: Tx, loaded: LoadedPool<Board>, body: unknown): Promise<ResultChange[]>;
  /** Rebuilds every tally from the picks and results. */
  recount(tx: Tx, loaded: LoadedPool<Board>): Promise<void>;
}

/** `defineEngine` supplies each of these that an engine leaves out. */
interface Defaults<Board> {
  loadBoard(db: Db, pool: Pool): Promise<Board>;
  /** Anyone who can see the pool is sent what this returns. */
  presentBoard(loaded: LoadedPool<Board>): unknown;
  /** Lists what play needs next, with each need once. Play is over when it needs nothing. */
  waits(loaded: LoadedPool<Board>): Wait[];
  /** Runs after every result and lock, for tallies that a missed pick can change. */
  afterLocks(tx: Tx, loaded: LoadedPool<Board>): Promise<void>;
  /** Drops whatever was kept only to make the next result quick. */
  afterClose?(tx: Tx, poolId: string): Promise<unknown>;
  /** Clears picks that an edit of the games made impossible, and returns whose they were. */
  afterEdit(tx: Tx, loaded: LoadedPool<Board>): Promise<string[]>;
}

/** Each of these turns one feature on, and a pool whose engine lacks it goes without. */
interface Capabilities<Board> {
  /** Validates and stores the pool form's `setup`, and returns the lines for the pool's log. */
  saveSetup(
    tx: Tx,
    loaded: LoadedPool<Board>,
    setup: unknown,
    context: EditContext,
  ): Promise<string[]>;
  /** Counts how many took each side in these slots. Only `picks/counts.ts` may ask. */
  splitPicks(db: Db, loaded: LoadedPool<Board>, slots: Slot[]): Promise<SplitView[]>;
  /** Reads a file into a body for `recordResults`, and stores nothing. */
  readResultsFile(
    db: Db,
    loaded: LoadedPool<Board>,
    read: ReadUpload,
    week?: string,
  ): Promise<ResultsInFile | undefined>;
  /** Returns what a fixture's box score or playoff outcome adds to the results, if anything. */
  resultsFrom(
    db: Db,
    loaded: LoadedPool<Board>,
    fixture: Fixture,
    replaceable: Replaceable,
  ): Promise<FoundResults | undefined>;
  /** Says why an administrator may not finish the pool on what it has so far. */
  whyNotSettle(loaded: LoadedPool<Board>): string | undefined;
  /** Stores what a new pool's board must have before it is first loaded. */
  prepareBoard(tx: Tx, pool: Pool): Promise<void>;
  /**
   * Brings the board and the games into line with what the site knows of a tournament. Returns the
   * lines for the pool's log, and any results that are then due.
   */
  followField(
    tx: Tx,
    loaded: LoadedPool<Board>,
    shared: SharedField,
  ): Promise<{ edits: string[]; found?: FoundResults | undefined }>;
  /** If this is true once play is over, what is left of the pot is refunded, and not won. */
  isCalledOff(loaded: LoadedPool<Board>): boolean;
  /** Runs as a week's prize is paid, for a board that shows who won it. */
  afterWeekPaid(tx: Tx, loaded: LoadedPool<Board>, week: string): void;
  /** Locks the tiebreaker's slot, since its answer is about to be known. */
  lockTiebreaker(tx: Tx, loaded: LoadedPool<Board>): void;
  /** Fills missing picks in slots of one week that have just locked, and says whose they were. */
  autoPick(
    tx: Tx,
    loaded: LoadedPool<Board>,
    slots: Slot[],
    entries: Absentee[],
  ): Promise<string[]>;
  /** Names the slots whose time for auto-pick has come, if that is not simply their lock. */
  autoPickSlots(loaded: LoadedPool<Board>): Slot[];
  /** Lays out these undecided slots, whose picks are revealed, or says why they cannot be counted. */
  gamesLeft(db: Db, loaded: LoadedPool<Board>, slots: Slot[]): Promise<GamesLeft | string>;
  /** Maps each entry to the most that it can score, while its tally's `maxScore` is not that. */
  mostPossible(db: Db, loaded: LoadedPool<Board>): Promise<Map<string, number> | undefined>;
  /** The weekly tables, the live leaderboard and the rank chart are drawn from this. */
  outlook: Outlook<Board>;
}

/**
 * An engine is the server's half of a mechanic: its tables and its bulk grading. Locking, hiding
 * picks, tiebreakers, ranking, events and money are done for it, in terms of its slots and tallies.
 */
export interface Engine<Board = unknown>
  extends Essentials<Board>, Defaults<Board>, Partial<Capabilities<Board>> {}

/** By default a mechanic has no board, and its play is over when every week's slots are decided. */
export const defineEngine = <Board = null>(
  own: Essentials<Board> & Partial<Engine<Board>>,
): Engine<Board> => ({
  loadBoard: async () => null as Board,
  presentBoard: () => null,
  waits: (loaded) => weeklyWaits(loaded.pool, own.slots(loaded)),
  afterLocks: async () => {},
  afterEdit: async () => [],
  ...own,
});

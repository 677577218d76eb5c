import type { z } from 'zod';
import type { TableFile } from '../files/header.ts';
import type { PoolType, ScoringRules } from '../pool-types/pool-type.ts';
import { gameResultsInput } from '../pools/game-results.ts';
import type { Matchup } from '../pools/games.ts';
import type { JoiningEnds } from '../pools/joining.ts';
import type { PoolOption, PoolOptions } from '../pools/options.ts';
import { guessNearness, type Contender } from '../pools/standings.ts';
import type { FixedRound } from '../pools/weekly.ts';
import { MAX_WEEK, type WeekSpan } from '../pools/weeks.ts';
import type { FieldErrors } from '../problem.ts';
import type { PoolView } from '../protocol/pool-views.ts';
import type { PickView } from '../protocol/sheets.ts';
import type { FileNotes } from '../protocol/tables.ts';
import { countOf } from '../text.ts';

/** These sentences go on a pool's rules page. A rule that is false is left out. */
export interface Explanation {
  picks: (string | false)[];
  scoring: (string | false)[];
  /** These apply after the tiebreaker question. */
  ties?: (string | false)[];
  ending: string;
  /** These replace the usual sections of the same titles. An empty one is left out. */
  sections?: Record<string, (string | false)[]>;
}

/** This reads a board that is given on the pool form, as `setup`. */
export interface SetupReader {
  /** Throws unless a new pool could be joined and played on the board. */
  check(setup: unknown, now: Date): void;
  readFile(file: TableFile): FileNotes & { teams: Record<string, unknown>[] };
}

/**
 * A mechanic is a way to play, shared by one or more pool types. This is its pure half: its tables
 * and grading are the server's `Engine`, and its panels are the browser's `MechanicScreens`.
 */
export interface Mechanic {
  sheetInput: z.ZodObject;
  explain: (pool: PoolView, type: PoolType, board: unknown) => Explanation;

  /** A mechanic without a list of games brings a board and a `resultsInput` of its own. */
  usesGames: boolean;
  resultsInput: z.ZodObject;
  /** If true, the results form asks for each game's score, and a winner alone is refused. */
  needsScores: (pool: { scoringRules: ScoringRules }) => boolean;
  joiningEnds: JoiningEnds;
  /** Keys are compared number by number, highest first, and equal keys share a rank. */
  rankKey: (contender: Contender, type: PoolType) => number[];
  /** A creator chooses these settings as optional top-level fields of the pool form. */
  scoringFields: Record<string, z.ZodOptional<z.ZodType<ScoringRules[string]>>>;
  scoringDefaults: ScoringRules;
  /** Says what the settings that have no default amount to while they are not stored. */
  scoringWhenUnset?: (type: PoolType) => ScoringRules;

  /** Checks the settings against each other, and against the type. */
  scoringFaults?(rules: ScoringRules, type: PoolType): FieldErrors;
  /** A creator may list rounds, with multipliers, only if this is set. */
  usesRounds?: true;
  /** Every pool has exactly this many seats, and one person may take them all. */
  seats?: number;
  /** The prize is split over a game's periods, by these percentages unless others are chosen. */
  periodPercents?: number[];
  /** A creator may choose these, besides the options that every pool has. */
  options: readonly PoolOption[];
  /** A mechanic that has no weeks may be played in these rounds. */
  rounds?: readonly FixedRound[];
  /** Turns a saved pick into one that can be sent for another entry. */
  pickAsSent: (pick: PickView) => object;
  /** A creator may ask a tiebreaker question only if this is set. */
  usesTiebreaker?: true;
  setup?(type: PoolType): SetupReader | undefined;
  /** Replaces the type's summary where the pool's settings make that untrue. */
  summarize?(
    type: PoolType,
    rules: ScoringRules,
    options: Partial<PoolOptions>,
  ): string | undefined;
  /** Completes "This pool ends", for a pool that does not simply play its games out. */
  endsWhen?: ((span: WeekSpan) => string) | undefined;
  /** Checks a pool's games beyond what every mechanic asks of them. */
  whyGamesUnfit?(
    games: readonly (Matchup & { week: string })[],
    given: { practice: boolean } & Partial<PoolOptions>,
  ): string | undefined;
}

type MechanicParts = Pick<Mechanic, 'sheetInput' | 'explain'> & Partial<Mechanic>;

export const defineMechanic = (parts: MechanicParts): Mechanic => ({
  usesGames: true,
  resultsInput: gameResultsInput,
  needsScores: () => false,
  joiningEnds: 'last-lock',
  rankKey: (contender) => [contender.score, guessNearness(contender)],
  scoringFields: {},
  scoringDefaults: {},
  options: [],
  pickAsSent: (pick) => pick,
  ...parts,
});

export const GAME_LOCK_RULE =
  'Each game locks at its pick deadline or its start, whichever is earlier.';

export const gamesEnding = ({ rounds }: PoolView) =>
  rounds.length > 0
    ? `Play is over when ${rounds.at(-1)?.name} has all its games, and every game is final or void.`
    : 'Play is over when every game is final or void. The pool waits for a week that has no games, until a later week has locked.';

export const autoPickLimit = ({ autoPickWeeks }: PoolView) =>
  autoPickWeeks >= MAX_WEEK
    ? 'It does so in any number of weeks.'
    : `It does so in up to ${countOf(autoPickWeeks, 'week')} for each entry.`;

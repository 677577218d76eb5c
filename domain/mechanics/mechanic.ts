import type { z } from 'zod';
import type { TableFile } from '../files/header.ts';
import type { FileNotes } from '../protocol/tables.ts';
import type { PoolType, ScoringRules } from '../pool-types/pool-type.ts';
import type { Matchup } from '../pools/games.ts';
import type { JoiningEnds } from '../pools/joining.ts';
import type { Contender } from '../pools/standings.ts';
import type { FieldErrors } from '../problem.ts';
import type { PoolView } from '../protocol/pool-views.ts';

/** A mechanic's part of a pool's rules page, in whole sentences. A rule that is false is left out. */
export interface Explanation {
  picks: (string | false)[];
  scoring: (string | false)[];
  /** What breaks a tie after the tiebreaker question, if anything does. */
  ties?: (string | false)[];
  ending: string;
}

/** For a mechanic whose board is given as `setup`, on the pool form. */
interface SetupRules {
  /** Throws unless a new pool could be joined and played on it. */
  check(setup: unknown, type: PoolType, now: Date): void;
  readFile(file: TableFile, type: PoolType): FileNotes & { teams: Record<string, unknown>[] };
}

/**
 * A way to play, shared by one or more pool types. This is its pure half; its tables and bulk
 * grading are the server's `Engine`, and its panels are the browser's `MechanicScreens`.
 */
export interface Mechanic {
  /** Whether its pools have a list of games. Others bring a board of their own. */
  usesGames: boolean;
  joiningEnds: JoiningEnds;
  offersRebuy: boolean;
  /** Whether a creator may ask a tiebreaker question. */
  usesTiebreaker: boolean;
  /** The settings that a creator may choose, as optional top-level fields of the pool form. */
  scoringFields: Record<string, z.ZodOptional<z.ZodType<number | boolean>>>;
  scoringDefaults: ScoringRules;
  setup?: SetupRules;
  sheetInput: z.ZodObject;
  resultsInput: z.ZodObject;
  rankKey: (contender: Contender, type: PoolType) => number[];
  explain(pool: PoolView, type: PoolType, board: unknown): Explanation;
  /** In place of the type's summary, where these settings make that untrue. */
  summarize?(type: PoolType, rules: ScoringRules): string | undefined;
  /** What it asks of a pool's games, beyond what every mechanic does. */
  scheduleFaults?(
    games: readonly (Matchup & { week: string })[],
    site: { practice: boolean },
  ): FieldErrors;
}

export const GAME_LOCK_RULE =
  'Each game locks at its pick deadline or its start, whichever is earlier.';

export const GAMES_ENDING =
  'Play is over when every game is final or void. The pool waits for a week that has no games, until a later week has locked.';

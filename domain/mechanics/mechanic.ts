import type { z } from 'zod';
import type { Matchup } from '../pools/games.ts';
import type { FieldErrors } from '../problem.ts';
import type { JoiningEnds } from '../pools/joining.ts';
import type { RankKey } from '../pools/standings.ts';

/** A pool's scoring settings, frozen at its first entry. */
export type ScoringRules = Record<string, number | boolean>;

/**
 * A way to play, shared by one or more pool types. This is its pure half; its tables and bulk
 * grading are the server's `Engine`, and its panels are the browser's `MechanicScreens`.
 */
export interface Mechanic {
  /** Whether its pools have a list of games. Others bring a board of their own. */
  usesGames: boolean;
  joiningEnds: JoiningEnds;
  offersRebuy: boolean;
  usesTiebreaker: boolean;
  /** The settings that a creator may choose, as optional top-level fields of the pool form. */
  scoringFields: Record<string, z.ZodOptional<z.ZodNumber | z.ZodBoolean>>;
  scoringDefaults: ScoringRules;
  sheetInput: z.ZodObject;
  resultsInput: z.ZodObject;
  rankKey: RankKey;
  /** What it asks of a pool's games, beyond what every mechanic does. */
  scheduleFaults?(
    games: readonly (Matchup & { week: string })[],
    site: { practice: boolean },
  ): FieldErrors;
}

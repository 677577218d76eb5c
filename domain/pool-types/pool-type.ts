import type { Competition } from '../fixtures/competitions.ts';
import type { League } from '../sports/teams.ts';

/** The compiler asks for each of these in the registries of the domain, server and browser. */
export type MechanicId =
  | 'winner-pick'
  | 'elimination'
  | 'score-prediction'
  | 'series-prediction'
  | 'bracket'
  | 'team-wins'
  | 'lineup';

/** A pool's scoring settings are frozen at its first entry. */
export type ScoringRules = Record<string, number | boolean>;

/** A kind of pool that a creator can choose: a mechanic, with a name and a few settings. */
export interface PoolType {
  name: string;
  /** One sentence for someone deciding whether to play. */
  summary: string;
  mechanic: MechanicId;
  /** The label that the specification fixes for the type; without one, the creator's is used. */
  sport?: string;
  /** Whose teams its games name, which brings their abbreviations, colours and schedule. */
  league?: League;
  /** Where its games come from, for a type whose league has no list of teams here. */
  competition?: Competition;
  /** For a type without games: whose postseason the score feed follows for it. */
  postseasonOf?: Competition;
  /** Whether it is played for players' statistics, which the score feed must then fetch. */
  usesBoxScores?: boolean;
  /** For a type that has no numbered weeks: the label that stands for them. */
  gameWeek?: string;
  defaultLastWeek?: number;
  /** Whether a pool is refused without games; otherwise they may be added later. */
  needsGames?: boolean;
  /** Whether the create form asks for a tiebreaker question, and for the points. */
  offersTiebreaker?: boolean;
  offersScoring?: boolean;
  /** A tiebreaker question that every pool of the type asks. */
  tiebreaker?: string;
  /** Whether the most right picks breaks a tie. */
  breaksTiesByHits?: boolean;
  /** How many games the form adds for a new week. */
  gamesPerWeek?: number;
  /** Which of its mechanic's formats it plays, where the mechanic has several. */
  format?: string;
  offersDraws?: boolean;
  maxPredictedScore?: number;
  /** Which score counts, where a game can have more than one. */
  scoreNote?: string;
  /** The specification's own words for this type's kind of pool, and for its deadline field. */
  family?: string;
  deadlineLabel?: string;
  /** Settings that the type fixes, whatever a creator asks for. */
  scoring?: ScoringRules;
}

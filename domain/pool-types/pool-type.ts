import type { Competition } from '../fixtures/competitions.ts';
import type { League } from '../sports/teams.ts';

export type TournamentKind = 'nfl' | 'cfp' | 'ncaa' | 'nba';

export interface PoolRound {
  name: string;
  multiplier: number;
  /** The round has this many games in all. It is null if that is not known. */
  games: number | null;
}

/** The compiler asks for each of these in the registries of the domain, server and browser. */
export type MechanicId =
  | 'winner-pick'
  | 'elimination'
  | 'score-prediction'
  | 'series-prediction'
  | 'bracket'
  | 'team-wins'
  | 'lineup'
  | 'squares'
  | 'questions';

/** A pool's scoring settings are frozen at its first entry. */
export type ScoringRules = Record<string, number | boolean | number[]>;

/** A pool type is what a creator chooses: a mechanic, with a name and a few settings. */
export interface PoolType {
  name: string;
  /** This is one sentence for someone deciding whether to play. */
  summary: string;
  mechanic: MechanicId;
  /** The specification fixes this label for some types. Without one, the creator's is used. */
  sport?: string;
  /** Naming a league brings its teams' abbreviations, colours and schedule. */
  league?: League;
  /** A type whose league has no list of teams here takes its games from this competition. */
  competition?: Competition;
  /** For a type without games, the score feed follows this competition's postseason. */
  postseasonOf?: Competition;
  /** A pool of this type can follow the site's field for this tournament. */
  tournament?: TournamentKind;
  /** The score feed fetches players' statistics only for a type that sets this. */
  usesBoxScores?: boolean;
  /** A type that has no numbered weeks uses this label in their place. */
  gameWeek?: string;
  defaultLastWeek?: number;
  /** A pool of this type has these rounds, unless its creator lists others. */
  rounds?: PoolRound[];
  /** These are soccer's ways: the home team is named first, and weeks are called matchdays. */
  homeFirst?: true;
  hasMatchdays?: true;
  /** Its games are at neutral sites, unless one says otherwise. */
  neutralSites?: true;
  /** A pool of this type is refused without games. Other types may add them later. */
  needsGames?: boolean;
  /** These make the create form ask for a tiebreaker question, and for the points. */
  offersTiebreaker?: boolean;
  offersScoring?: boolean;
  /** Every pool of the type asks this tiebreaker question. */
  tiebreaker?: string;
  /** The entrant with the most right picks wins a tie. */
  breaksTiesByHits?: boolean;
  /** The form adds this many games for a new week. */
  gamesPerWeek?: number;
  /** A mechanic that has several formats is told here which one to play. */
  format?: string;
  offersDraws?: boolean;
  maxPredictedScore?: number;
  /** This says which score counts, where a game can have more than one. */
  scoreNote?: string;
  /** These are the specification's own words for the kind of pool and for its deadline field. */
  family?: string;
  deadlineLabel?: string;
  /** These settings stand unless a creator chooses others. */
  scoringDefaults?: ScoringRules;
  /** The type fixes these settings, whatever a creator asks for. */
  scoring?: ScoringRules;
}

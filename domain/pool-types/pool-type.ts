import type { ScoringRules } from '../mechanics/mechanic.ts';
import type { MechanicId } from '../mechanics/registry.ts';
import type { League } from '../sports/teams.ts';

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
  /** For a type that has no numbered weeks: the label that stands for them. */
  gameWeek?: string;
  defaultLastWeek?: number;
  /** Whether a pool is refused without games; otherwise they may be added later. */
  needsGames?: boolean;
  /** Whether the create form asks for a tiebreaker question, and for the points. */
  offersTiebreaker?: boolean;
  offersScoring?: boolean;
  offersDraws?: boolean;
  maxPredictedScore?: number;
  /** Which score counts, where a game can have more than one. */
  scoreNote?: string;
  /** Words that the specification gives this type alone. */
  family?: string;
  deadlineLabel?: string;
  /** Overrides the mechanic's defaults. */
  scoring?: ScoringRules;
}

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
  /** The week of a game that names none. */
  gameWeek?: string;
  defaultLastWeek?: number;
  /** Whether a pool is refused without games; otherwise they may be added later. */
  needsGames?: boolean;
  offersTiebreaker?: boolean;
  offersDraws?: boolean;
  /** Overrides the mechanic's defaults. */
  scoring?: ScoringRules;
}

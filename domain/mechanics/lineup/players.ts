import type { Matchup } from '../../pools/games.ts';
import type { PickView } from '../../protocol/sheets.ts';
import { teamKey } from '../../sports/teams.ts';

export const POSITIONS = ['QB', 'RB', 'WR', 'TE', 'K'] as const;
export type Position = (typeof POSITIONS)[number];

export const PLACES = {
  QB: ['QB'],
  RB1: ['RB'],
  RB2: ['RB'],
  WR1: ['WR'],
  WR2: ['WR'],
  TE: ['TE'],
  FLEX: ['RB', 'WR', 'TE'],
  K: ['K'],
} satisfies Record<string, Position[]>;

export type Place = keyof typeof PLACES;

export const PLACE_IDS = Object.keys(PLACES) as [Place, ...Place[]];

export const canFill = (place: Place, position: Position) =>
  (PLACES[place] as Position[]).includes(position);

export interface Player {
  id: string;
  name: string;
  position: Position;
  /** This is the team's full name. */
  team: string;
  /** A player who has left cannot be picked, but stays listed for the lineups that hold him. */
  active: boolean;
  /** A likely starter is listed ahead of players who have scored as much. */
  likelyStarter?: boolean;
}

export interface LineupPickView extends PickView {
  place: Place;
  playerId: string;
  /** This is his team in that game, if it is known. A later trade does not change it. */
  team: string | null;
  gameId: string;
}

export function teamGameFinder<G extends Matchup & { week: string }>(games: readonly G[]) {
  const keyOf = (week: string, team: string) => `${week}\n${teamKey('nfl', team)}`;
  const byTeam = new Map(
    games.flatMap((game) =>
      [game.awayTeam, game.homeTeam].map((team) => [keyOf(game.week, team), game] as const),
    ),
  );
  return (week: string, team: string) => byTeam.get(keyOf(week, team));
}

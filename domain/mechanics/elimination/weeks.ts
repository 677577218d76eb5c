import { groupBy } from '../../collections.ts';
import type { Game, Matchup, Outcome } from '../../pools/games.ts';
import { NFL_WEEKS, weekName, weekRange, type WeekSpan } from '../../pools/weeks.ts';
import { NFL_TEAMS } from '../../sports/nfl-teams.ts';
import { teamKey } from '../../sports/teams.ts';

export const TEAM_RESULTS = ['win', 'loss', 'tie', 'void'] as const;
export type TeamResult = (typeof TEAM_RESULTS)[number];

export interface WeekRecord {
  week: number;
  /** A week without games is locked by its first result, and keeps its results by team. */
  lockedAt: Date | null;
  results: Record<string, TeamResult>;
  complete: boolean;
}

type WeekGame = Matchup & Pick<Game, 'id' | 'week' | 'locksAt' | 'status' | 'outcome'>;

export interface WeekOption<G = WeekGame> {
  team: string;
  slot: string;
  locksAt: Date | null;
  result: TeamResult | null;
  game?: G;
  side?: Exclude<Outcome, 'draw'>;
}

export interface Week<G = WeekGame> {
  number: number;
  /** Options are keyed by `nflTeamKey`. There are none if the pool has games, but not for this week. */
  options: Map<string, WeekOption<G>>;
  /** A week with no options is skipped once a later week locks, at this time. */
  skipsAt?: Date | null;
  complete: boolean;
}

export const nflTeamKey = (team: string) => teamKey('nfl', team);

const weekSlotKey = (week: number) => `week:${week}`;

function resultFor(game: WeekGame, side: Outcome): TeamResult | null {
  if (game.status === 'void') return 'void';
  if (!game.outcome) return null;
  if (game.outcome === 'draw') return 'tie';
  return game.outcome === side ? 'win' : 'loss';
}

function optionsInGames<G extends WeekGame>(games: readonly G[]) {
  const options: WeekOption<G>[] = [];
  for (const game of games)
    for (const side of ['away', 'home'] as const) {
      const team = side === 'home' ? game.homeTeam : game.awayTeam;
      options.push({
        team,
        slot: game.id,
        locksAt: game.locksAt,
        result: resultFor(game, side),
        game,
        side,
      });
    }
  return options;
}

const allTeams = (week: number, record: WeekRecord | undefined) =>
  NFL_TEAMS.map(({ name }) => ({
    team: name,
    slot: weekSlotKey(week),
    locksAt: record?.lockedAt ?? null,
    result: record?.results[name] ?? null,
  }));

export const spanOfSurvivor = ({ firstWeek, lastWeek }: WeekSpan) => ({
  firstWeek: firstWeek ?? 1,
  lastWeek: lastWeek ?? NFL_WEEKS,
});

/** Each week offers the teams that play in it, or all 32 if the pool has no games. */
export function weeksOfPool<G extends WeekGame>(
  span: WeekSpan,
  games: readonly G[],
  records: readonly WeekRecord[],
): Week<G>[] {
  const gamesIn = groupBy(games, ({ week }) => week);
  const { firstWeek, lastWeek } = spanOfSurvivor(span);
  return weekRange(firstWeek, lastWeek).map((number) => {
    const record = records.find(({ week }) => week === number);
    const gameless = games.length === 0 || Boolean(record?.lockedAt);
    const options: WeekOption<G>[] = gameless
      ? allTeams(number, record)
      : optionsInGames(gamesIn.get(weekName(number)) ?? []);
    return {
      number,
      options: new Map(options.map((option) => [nflTeamKey(option.team), option])),
      complete: record?.complete ?? false,
    };
  });
}

/** A week without games stays open until its first result. A postponed game is not open. */
export const canPick = ({ locksAt, game }: WeekOption<unknown>, at: Date | null) =>
  locksAt === null ? game === undefined : at === null || locksAt > at;

export const hasLocked = ({ locksAt }: Pick<WeekOption, 'locksAt'>, at: Date | null) =>
  locksAt !== null && at !== null && locksAt <= at;

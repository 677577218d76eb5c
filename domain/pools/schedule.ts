import { mechanicOf } from '../mechanics/registry.ts';
import { typeOf } from '../pool-types/registry.ts';
import type { FieldErrors } from '../problem.ts';
import type { GameInput } from '../protocol/pool-input.ts';
import { teamKey, type League } from '../sports/teams.ts';
import { foldName } from '../text.ts';
import { STATUS_WORDS } from './game-results.ts';
import { byKickoff, countingGames, type Game, type GameResult, type Matchup } from './games.ts';
import { matchdaySpelling } from './matchdays.ts';
import { roundFaults, roundNamed } from './rounds.ts';
import type { Terms } from './terms.ts';
import { weekName } from './weeks.ts';

/** This is a game as its creator describes it. */
export interface ScheduledGame extends Omit<Game, 'id' | 'locksAt' | keyof GameResult> {
  timeConfirmed: boolean;
  fixtureId: string | null;
}

export type StoredGame = Game & ScheduledGame;

/** Gives the real fixture that a game stands for, if the site knows of one. */
export type FixtureOf = (
  game: Matchup & { gameTime: Date },
  linkedTo?: string | null,
) => { id: string; gameTime: Date } | undefined;

type SentGame = GameInput & { fixtureId?: string | null };

/** Whatever times its creator gives it, a linked game locks by the fixture's kickoff. */
export function linkGame<G extends SentGame>(game: G, fixtureOf?: FixtureOf): G & SentGame {
  const fixture = fixtureOf?.(game, game.fixtureId);
  if (!fixture) return game;
  const late = game.pickDeadline > fixture.gameTime;
  return { ...game, fixtureId: fixture.id, ...(late && { pickDeadline: fixture.gameTime }) };
}

/** Gives each game its round's own name, or its week as the rest of the pool spells that. */
function weekReader(terms: Terms, games: readonly SentGame[], stored: readonly { week: string }[]) {
  const type = typeOf(terms);
  const respell = matchdaySpelling(type, [...stored, ...games], stored);
  const usual = type.gameWeek ?? weekName(terms.firstWeek ?? 1);
  return ({ week }: SentGame) => {
    if (mechanicOf(terms).seats) return usual;
    return roundNamed(terms, week ?? '')?.name ?? respell(week ?? usual);
  };
}

export function readSchedule(
  terms: Terms,
  games: readonly SentGame[],
  stored: readonly { week: string }[] = [],
): ScheduledGame[] {
  if (!mechanicOf(terms).usesGames) return [];
  const type = typeOf(terms);
  const weekOf = weekReader(terms, games, stored);
  return games.map((game) => ({
    gameId: game.gameId,
    week: weekOf(game),
    title: game.title || null,
    neutralSite: game.neutralSite ?? type.neutralSites ?? false,
    homeFirst: type.homeFirst ?? game.homeFirst ?? false,
    homeTeam: game.homeTeam,
    awayTeam: game.awayTeam,
    gameTime: game.gameTime,
    pickDeadline: game.pickDeadline,
    timeConfirmed: game.timeConfirmed ?? true,
    fixtureId: game.fixtureId ?? null,
    isTiebreaker: game.isTiebreaker ?? false,
    spread: terms.scoringRules.againstSpread ? (game.spread ?? null) : null,
  }));
}

/**
 * Leaves the flag on one game if there is a question: the flagged one, else the last. A pool of
 * rounds has no last game until its last round has one.
 */
export function withTiebreaker(terms: Terms, games: readonly ScheduledGame[]): ScheduledGame[] {
  const candidates = terms.tiebreakerQuestion
    ? countingGames(terms, games).toSorted(byKickoff)
    : [];
  const lastRound = terms.rounds.at(-1)?.name;
  const chosen =
    candidates.findLast((game) => game.isTiebreaker) ??
    candidates.findLast(({ week }) => week === (lastRound ?? week));
  return games.map((game) => ({ ...game, isTiebreaker: game === chosen }));
}

/** Results and picks use these words, so a team of that name could not be told from them. */
const isReserved = (team: string, side: keyof Matchup) =>
  STATUS_WORDS.has(foldName(team)) ||
  ['draw', 'tie', side === 'homeTeam' ? 'away' : 'home'].includes(foldName(team));

export const sameMatchup = (league: League | undefined, a: Matchup, b: Matchup) =>
  teamKey(league, a.homeTeam) === teamKey(league, b.homeTeam) &&
  teamKey(league, a.awayTeam) === teamKey(league, b.awayTeam);

/** A game that was imported twice counts once, as it was last given. */
export const withoutRepeats = <G extends { gameId: string }>(games: readonly G[]) => [
  ...new Map(games.map((game) => [game.gameId, game])).values(),
];

export function scheduleFaults(
  terms: Terms,
  games: readonly ScheduledGame[],
  site: { practice: boolean },
): FieldErrors {
  const { league, needsGames } = typeOf(terms);
  const faults = roundFaults(terms, games);
  const byGameId = new Map<string, ScheduledGame>();

  for (const [index, game] of games.entries()) {
    const field = `games.${index}`;
    const namesake = byGameId.get(game.gameId);
    if (namesake && !sameMatchup(league, namesake, game)) {
      faults[`${field}.gameId`] = `Two games have the ID "${game.gameId}"`;
    }
    byGameId.set(game.gameId, game);
    if (teamKey(league, game.homeTeam) === teamKey(league, game.awayTeam)) {
      faults[`${field}.homeTeam`] = `${game.homeTeam} cannot play itself`;
    }
    for (const side of ['awayTeam', 'homeTeam'] as const) {
      if (isReserved(game[side], side))
        faults[`${field}.${side}`] = `"${game[side]}" cannot name a team`;
    }
  }

  if (needsGames && games.length === 0) {
    faults.games =
      "Pick 'Em, Football Madness, and Soccer Pick 'Em pools must have at least one game";
  } else if (games.length > 0 && countingGames(terms, games).length === 0) {
    faults.games = `None of the games is in the pool's weeks, which start at ${terms.week}`;
  } else if (terms.lastWeek !== null && terms.lastWeek < (terms.firstWeek ?? 1)) {
    faults.lastWeek = 'The last week cannot be before the first';
  }
  const unfit = mechanicOf(terms).whyGamesUnfit?.(withoutRepeats(games), { ...terms, ...site });
  return unfit ? { games: unfit, ...faults } : faults;
}

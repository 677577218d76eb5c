import { compareText } from '../collections.ts';
import { teamKey, type League } from '../sports/teams.ts';
import { foldName } from '../text.ts';
import type { Slot } from './slots.ts';
import { weekCounts, type WeekSpan } from './weeks.ts';

export const GAME_STATUSES = ['scheduled', 'live', 'final', 'postponed', 'void'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export const OUTCOMES = ['away', 'draw', 'home'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** `fixture` is a result that every pool shares. The others were entered for this pool alone. */
export const RESULT_SOURCES = ['fixture', 'administrator', 'creator'] as const;
export type ResultSource = (typeof RESULT_SOURCES)[number];

export interface Matchup {
  homeTeam: string;
  awayTeam: string;
  /** Soccer names the home team first, and so writes its score first. */
  homeFirst?: boolean | undefined;
  neutralSite?: boolean | undefined;
}

export interface GameResult {
  status: GameStatus;
  /** A game has an outcome when, and only when, it is final. */
  outcome: Outcome | null;
  homeScore: number | null;
  awayScore: number | null;
}

export interface Game extends Matchup, GameResult {
  id: string;
  gameId: string;
  /** A game may have a name of its own, such as a bowl's. */
  title?: string | null;
  week: string;
  gameTime: Date;
  pickDeadline: Date;
  /** In a pool that locks the rest of each week at one time, this is that time. */
  weekLocksAt?: Date | null;
  /** Its total points answer the weekly tiebreaker, in a pool that has one. */
  isWeekTiebreaker?: boolean;
  locksAt: Date | null;
  isTiebreaker: boolean;
  /** This is the home team's line, once published, in a pool played against the spread. */
  spread: number | null;
}

export type Side = 'away' | 'home';

/** Everything that shows both teams, or both scores, puts them in this order. */
export const sidesInOrder = ({ homeFirst }: Pick<Matchup, 'homeFirst'>): [Side, Side] =>
  homeFirst ? ['home', 'away'] : ['away', 'home'];

export function matchupParts(game: Matchup): [first: string, between: string, second: string] {
  const [first, second] = sidesInOrder(game);
  const between = game.neutralSite ? 'vs' : game.homeFirst ? '–' : '@';
  return [game[`${first}Team`], between, game[`${second}Team`]];
}

export const matchupName = (game: Matchup) => matchupParts(game).join(' ');

type Score = Record<`${Side}Score`, number | string | null>;

export const scoreInOrder = (game: Pick<Matchup, 'homeFirst'>, score: Score, between = '-') =>
  sidesInOrder(game)
    .map((side) => score[`${side}Score`])
    .join(between);

/** Puts the score between the teams, as in `Bayern 2-1 Dortmund`. */
export function scoreLine(game: Matchup, score: Score, between = '-') {
  const [first, , second] = matchupParts(game);
  return `${first} ${scoreInOrder(game, score, between)} ${second}`;
}

export const isDecided = ({ status }: Pick<GameResult, 'status'>) =>
  status === 'final' || status === 'void';

export function scheduledLock(game: Pick<Game, 'gameTime' | 'pickDeadline' | 'weekLocksAt'>) {
  const own = game.pickDeadline < game.gameTime ? game.pickDeadline : game.gameTime;
  return game.weekLocksAt && game.weekLocksAt < own ? game.weekLocksAt : own;
}

type Kickoff = Pick<Game, 'gameTime' | 'gameId'>;

export const byKickoff = (a: Kickoff, b: Kickoff) =>
  a.gameTime.getTime() - b.gameTime.getTime() || compareText(a.gameId, b.gameId);

/** Only the games within the pool's weeks count. */
export const countingGames = <G extends { week: string }>(span: WeekSpan, games: readonly G[]) =>
  games.filter((game) => weekCounts(span, game.week));

export const slotOfGame = (game: Game): Slot => ({
  key: game.id,
  week: game.week,
  locksAt: game.locksAt,
  decided: isDecided(game),
  voided: game.status === 'void',
  calledOff: game.status === 'void' && game.locksAt !== null && game.locksAt < scheduledLock(game),
  isTiebreaker: game.isTiebreaker,
});

/** Finds a game by its row id or by the id that its creator gave it. */
export function gameFinder<G extends Pick<Game, 'id' | 'gameId'>>(games: readonly G[]) {
  const named = new Map([
    ...games.map((game) => [game.gameId, game] as const),
    ...games.map((game) => [game.id, game] as const),
  ]);
  return (name: string) => named.get(name);
}

export function outcomeOfScore(homeScore: number, awayScore: number): Outcome {
  if (homeScore === awayScore) return 'draw';
  return homeScore > awayScore ? 'home' : 'away';
}

/** Reads a team's name or abbreviation, or `home`, `away`, `draw` or `tie`. */
export function readOutcome(game: Matchup, text: string, league?: League): Outcome | undefined {
  const team = teamKey(league, text);
  if (team === teamKey(league, game.homeTeam)) return 'home';
  if (team === teamKey(league, game.awayTeam)) return 'away';
  const word = foldName(text);
  return word === 'tie' ? 'draw' : OUTCOMES.find((outcome) => outcome === word);
}

export const outcomeName = (game: Matchup, outcome: Outcome) =>
  ({ home: game.homeTeam, away: game.awayTeam, draw: 'draw' })[outcome];

export function playsTwice(games: readonly (Matchup & { week: string })[], league: League) {
  const playing = new Set<string>();
  for (const { week, awayTeam, homeTeam } of games) {
    for (const team of [awayTeam, homeTeam]) {
      const key = `${week} ${teamKey(league, team)}`;
      if (playing.has(key)) return `${team} plays twice in ${week}`;
      playing.add(key);
    }
  }
  return undefined;
}

export const MAX_SCORE = 999;
export const SCORE_RULE = `A score is a whole number from 0 to ${MAX_SCORE}`;

import { z } from 'zod';
import { invalid } from '../problem.ts';
import { label } from '../protocol/fields.ts';
import type { League } from '../sports/teams.ts';
import { foldName } from '../text.ts';
import {
  type Game,
  gameFinder,
  type GameResult,
  type GameStatus,
  type Matchup,
  matchupName,
  MAX_SCORE,
  outcomeName,
  outcomeOfScore,
  readOutcome,
  SCORE_RULE,
  scoreInOrder,
} from './games.ts';

export const gameScore = z.int(SCORE_RULE).min(0, SCORE_RULE).max(MAX_SCORE, SCORE_RULE);

export const gameResultsInput = z.object({
  gameResults: z
    .record(label(100), label(100, { optional: true }))
    .default({})
    .describe('By game: the winning team, home, away, draw, void, postponed or pending'),
  gameScores: z
    .record(label(100), z.object({ homeScore: gameScore, awayScore: gameScore }))
    .default({}),
});

/** These words stand in place of a winner, and so cannot be a team's name. */
export const STATUS_WORDS = new Map<string, GameStatus>([
  ['void', 'void'],
  ['postponed', 'postponed'],
  ['pending', 'scheduled'],
]);

const NO_SCORE = { homeScore: null, awayScore: null };

export function describeResult(game: Matchup & GameResult, result: GameResult = game): string {
  const { status, outcome, homeScore } = result;
  if (!outcome) return status === 'scheduled' ? 'no result' : status;
  const winner = outcome === 'draw' ? 'a draw' : `${outcomeName(game, outcome)} won`;
  return homeScore === null ? winner : `${winner} (${scoreInOrder(game, result)})`;
}

export function readGameResults<G extends Game>(
  games: readonly G[],
  input: z.output<typeof gameResultsInput>,
  league?: League,
): Map<G, GameResult> {
  const find = gameFinder(games);
  const gameAt = (field: string, name: string) => {
    const game = find(name);
    if (!game) throw invalid(field, `This pool has no game "${name}"`);
    return game;
  };

  const scored = new Map<G, GameResult>();
  for (const [name, score] of Object.entries(input.gameScores)) {
    const outcome = outcomeOfScore(score.homeScore, score.awayScore);
    scored.set(gameAt(`gameScores.${name}`, name), { status: 'final', outcome, ...score });
  }

  const results = new Map(scored);
  for (const [name, text] of Object.entries(input.gameResults)) {
    if (!text) continue;
    const field = `gameResults.${name}`;
    const game = gameAt(field, name);
    const result = readWinner(game, text, league);
    if (!result) throw invalid(field, `"${text}" does not play in ${matchupName(game)}`);
    const earlier = results.get(game);
    if (!earlier) results.set(game, result);
    else if (earlier.outcome !== result.outcome) {
      throw invalid(field, `The winner and the score of ${matchupName(game)} disagree`);
    }
  }
  return results;
}

function readWinner(game: Game, text: string, league?: League): GameResult | undefined {
  const status = STATUS_WORDS.get(foldName(text));
  if (status) return { status, outcome: null, ...NO_SCORE };
  const outcome = readOutcome(game, text, league);
  if (!outcome) return undefined;
  // Naming the same winner again must not erase a score that is already known.
  const { homeScore, awayScore } = outcome === game.outcome ? game : NO_SCORE;
  return { status: 'final', outcome, homeScore, awayScore };
}

export const sameResult = (a: GameResult, b: GameResult) =>
  a.status === b.status &&
  a.outcome === b.outcome &&
  a.homeScore === b.homeScore &&
  a.awayScore === b.awayScore;

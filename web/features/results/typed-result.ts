import type { Score } from '#domain/fixtures/fixture.ts';
import {
  type GameResult,
  type Matchup,
  MAX_SCORE,
  outcomeName,
  outcomeOfScore,
  OUTCOMES,
  SCORE_RULE,
  scoreLine,
} from '#domain/pools/games.ts';
import { isWholeNumber } from '#web/ui/is-whole-number.ts';

export interface TypedResult {
  /** This is an outcome, `void`, `postponed`, `played` if a score decides, or empty if none. */
  result: string;
  awayScore: string;
  homeScore: string;
}

export type EnteredBy = 'winner' | 'score';

export function savedResult(game: GameResult, by: EnteredBy): TypedResult {
  const unplayed = game.status === 'void' || game.status === 'postponed' ? game.status : undefined;
  return {
    result: unplayed ?? (by === 'score' ? 'played' : (game.outcome ?? '')),
    awayScore: String(game.awayScore ?? ''),
    homeScore: String(game.homeScore ?? ''),
  };
}

export const resultFromScore = (
  { awayScore, homeScore }: { awayScore: number; homeScore: number },
  by: EnteredBy,
): TypedResult => ({
  result: by === 'score' ? 'played' : outcomeOfScore(homeScore, awayScore),
  awayScore: String(awayScore),
  homeScore: String(homeScore),
});

/** Where a winner is chosen, a score stands only for as long as it agrees. */
export function hasScore({ result, awayScore, homeScore }: TypedResult) {
  if (awayScore === '' && homeScore === '') return false;
  return result === 'played' || result === outcomeOfScore(Number(homeScore), Number(awayScore));
}

export const isHalfScored = (typed: TypedResult) =>
  hasScore(typed) && (typed.awayScore === '' || typed.homeScore === '');

export const isPlayed = (typed: TypedResult) =>
  hasScore(typed) || ['home', 'away', 'draw'].includes(typed.result);

export const isBadScore = (text: string) => text !== '' && !isWholeNumber(text, MAX_SCORE);

export const hasBadScore = (typed: TypedResult) =>
  hasScore(typed) && [typed.awayScore, typed.homeScore].some(isBadScore);

export const scoreOf = (typed: TypedResult) => ({
  awayScore: Number(typed.awayScore),
  homeScore: Number(typed.homeScore),
});

export function resultInWords(game: Matchup, typed: TypedResult) {
  const { result, awayScore, homeScore } = typed;
  if (hasScore(typed))
    return scoreLine(game, { awayScore: awayScore || '?', homeScore: homeScore || '?' }, ' - ');
  const outcome = OUTCOMES.find((known) => known === result);
  if (outcome) return outcome === 'draw' ? 'a draw' : `${outcomeName(game, outcome)} won`;
  return ['', 'played'].includes(result) ? 'no result' : result;
}

export function resultsBody(entries: [{ id: string }, TypedResult][]) {
  const gameResults: Record<string, string> = {};
  const gameScores: Record<string, ReturnType<typeof scoreOf>> = {};
  for (const [{ id }, typed] of entries) {
    if (hasScore(typed)) gameScores[id] = scoreOf(typed);
    else gameResults[id] = ['', 'played'].includes(typed.result) ? 'pending' : typed.result;
  }
  return { gameResults, gameScores };
}

export const typedScore = (score: Score | undefined): TypedResult => ({
  result: 'played',
  awayScore: String(score?.awayScore ?? ''),
  homeScore: String(score?.homeScore ?? ''),
});

export function whyNotAScore(name: string, typed: TypedResult) {
  if (hasBadScore(typed)) return `${name}: ${SCORE_RULE}`;
  return isHalfScored(typed) ? `${name} needs both scores` : undefined;
}

import {
  outcomeName,
  outcomeOfScore,
  OUTCOMES,
  type GameResult,
  type Matchup,
} from '#domain/pools/games.ts';
import { isCount } from '#web/ui/is-whole-number.ts';

export interface GameEntry {
  /** This is an outcome, `void`, `postponed`, `played` if a score decides, or empty if none. */
  result: string;
  awayScore: string;
  homeScore: string;
}

export type EnteredBy = 'winner' | 'score';

export function savedEntry(game: GameResult, by: EnteredBy): GameEntry {
  const unplayed = game.status === 'void' || game.status === 'postponed' ? game.status : undefined;
  return {
    result: unplayed ?? (by === 'score' ? 'played' : (game.outcome ?? '')),
    awayScore: String(game.awayScore ?? ''),
    homeScore: String(game.homeScore ?? ''),
  };
}

export const scoredEntry = (
  { awayScore, homeScore }: { awayScore: number; homeScore: number },
  by: EnteredBy,
): GameEntry => ({
  result: by === 'score' ? 'played' : outcomeOfScore(homeScore, awayScore),
  awayScore: String(awayScore),
  homeScore: String(homeScore),
});

/** Where a winner is chosen, a score stands only for as long as it agrees. */
export function hasScore({ result, awayScore, homeScore }: GameEntry) {
  if (awayScore === '' && homeScore === '') return false;
  return result === 'played' || result === outcomeOfScore(Number(homeScore), Number(awayScore));
}

export const isHalfScored = (entry: GameEntry) =>
  hasScore(entry) && (entry.awayScore === '' || entry.homeScore === '');

export const isPlayed = (entry: GameEntry) =>
  hasScore(entry) || ['home', 'away', 'draw'].includes(entry.result);

export const MAX_SCORE = 999;

export const isBadScore = (text: string) => text !== '' && !isCount(text, MAX_SCORE);

export const SCORE_RULE = `A score is a whole number from 0 to ${MAX_SCORE}`;

export const hasBadScore = (entry: GameEntry) =>
  hasScore(entry) && [entry.awayScore, entry.homeScore].some(isBadScore);

export const scoreOf = (entry: GameEntry) => ({
  awayScore: Number(entry.awayScore),
  homeScore: Number(entry.homeScore),
});

export function entryInWords(game: Matchup, entry: GameEntry) {
  const { result, awayScore, homeScore } = entry;
  if (hasScore(entry))
    return `${game.awayTeam} ${awayScore || '?'} - ${homeScore || '?'} ${game.homeTeam}`;
  const outcome = OUTCOMES.find((known) => known === result);
  if (outcome) return outcome === 'draw' ? 'a draw' : `${outcomeName(game, outcome)} won`;
  return ['', 'played'].includes(result) ? 'no result' : result;
}

export function resultsBody(entries: [{ id: string }, GameEntry][]) {
  const gameResults: Record<string, string> = {};
  const gameScores: Record<string, ReturnType<typeof scoreOf>> = {};
  for (const [{ id }, entry] of entries) {
    if (hasScore(entry)) gameScores[id] = scoreOf(entry);
    else gameResults[id] = ['', 'played'].includes(entry.result) ? 'pending' : entry.result;
  }
  return { gameResults, gameScores };
}

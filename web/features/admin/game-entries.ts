import { outcomeOfScore } from '#domain/pools/games.ts';
import type { GameResult } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';

/** One game's row of the results form, as typed. */
export interface GameEntry {
  /** An outcome, or `played` when a score decides, or `void` or `postponed`; empty for no result. */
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

const wholeScore = (text: string) => Math.max(0, Math.trunc(Number(text)) || 0);

export const scoreOf = (entry: GameEntry) => ({
  awayScore: wholeScore(entry.awayScore),
  homeScore: wholeScore(entry.homeScore),
});

export function resultsBody(entries: [GameView, GameEntry][]) {
  const gameResults: Record<string, string> = {};
  const gameScores: Record<string, ReturnType<typeof scoreOf>> = {};
  for (const [{ id }, entry] of entries) {
    if (hasScore(entry)) gameScores[id] = scoreOf(entry);
    else gameResults[id] = ['', 'played'].includes(entry.result) ? 'pending' : entry.result;
  }
  return { gameResults, gameScores };
}

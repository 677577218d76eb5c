import type { GameResult, Outcome } from '../../pools/games.ts';
import { POINT, type Grade } from '../../pools/standings.ts';

export interface WinnerChoice {
  pick: Outcome;
}

/** A tied game scores only for a draw pick; a void or unfinished one scores for nobody. */
export function gradeWinnerPick(choice: WinnerChoice, game: GameResult): Grade {
  const hit = choice.pick === game.outcome;
  return { points: hit ? POINT : 0, hit };
}

import { outcomeOfScore, type GameResult, type Outcome } from '../../pools/games.ts';
import { POINT, type Grade } from '../../pools/standings.ts';

export interface WinnerChoice {
  pick: Outcome;
  /** A right pick earns this much. It is always 1 in a pool without confidence points. */
  confidence: number;
}

type LinedResult = GameResult & { spread: number | null };

/** Against a line, the adjusted score decides the right pick, and a push has none. */
export function rightPick({ outcome, homeScore, awayScore, spread }: LinedResult): Outcome | null {
  if (!outcome || spread === null) return outcome;
  if (homeScore === null || awayScore === null) return null;
  const adjusted = outcomeOfScore(homeScore + spread, awayScore);
  return adjusted === 'draw' ? null : adjusted;
}

/** A tied game scores only for a draw pick; a void or unfinished one scores for nobody. */
export function gradeWinnerPick(choice: WinnerChoice, game: LinedResult): Grade {
  const hit = choice.pick === rightPick(game);
  return { points: hit ? choice.confidence * POINT : 0, hit };
}

import type { ScoringRules } from '../../pool-types/pool-type.ts';
import { outcomeOfScore, type GameResult } from '../../pools/games.ts';
import { POINT, type Grade } from '../../pools/standings.ts';

export interface Prediction {
  predictedHomeScore: number;
  predictedAwayScore: number;
}

export const predictedOutcome = (prediction: Prediction) =>
  outcomeOfScore(prediction.predictedHomeScore, prediction.predictedAwayScore);

/** A pick earns only the best tier that it reaches, so no tier is worth less than one below it. */
export function tiersOf({ scoringRules }: { scoringRules: ScoringRules }) {
  const outcome = Number(scoringRules.outcomePoints);
  const difference = Math.max(outcome, Number(scoringRules.differencePoints ?? 0));
  return {
    outcome,
    difference,
    exact: Math.max(difference, Number(scoringRules.exactScorePoints)),
  };
}

export function gradePrediction(
  prediction: Prediction,
  game: GameResult,
  pool: { scoringRules: ScoringRules },
): Grade {
  if (predictedOutcome(prediction) !== game.outcome) return { points: 0, hit: false };
  const hit =
    prediction.predictedHomeScore === game.homeScore &&
    prediction.predictedAwayScore === game.awayScore;
  // Every draw has the same difference, so a right one earns no more than its outcome.
  const sameMargin =
    game.outcome !== 'draw' &&
    game.homeScore !== null &&
    game.awayScore !== null &&
    prediction.predictedHomeScore - prediction.predictedAwayScore ===
      game.homeScore - game.awayScore;
  const tier = hit ? 'exact' : sameMargin ? 'difference' : 'outcome';
  return { points: tiersOf(pool)[tier] * POINT, hit };
}

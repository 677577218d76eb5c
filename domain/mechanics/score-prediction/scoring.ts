import type { ScoringRules } from '../../pool-types/pool-type.ts';
import { outcomeOfScore, type GameResult } from '../../pools/games.ts';
import { POINT, type Grade } from '../../pools/standings.ts';

export interface Prediction {
  predictedHomeScore: number;
  predictedAwayScore: number;
}

export const predictedOutcome = (prediction: Prediction) =>
  outcomeOfScore(prediction.predictedHomeScore, prediction.predictedAwayScore);

/** An exact score is also a right outcome, and only the better of the two tiers counts. */
export function tiersOf({ scoringRules }: { scoringRules: ScoringRules }) {
  const outcome = Number(scoringRules.outcomePoints);
  return { outcome, exact: Math.max(outcome, Number(scoringRules.exactScorePoints)) };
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
  return { points: tiersOf(pool)[hit ? 'exact' : 'outcome'] * POINT, hit };
}

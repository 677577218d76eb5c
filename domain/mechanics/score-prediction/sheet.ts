import { z } from 'zod';
import type { PoolType } from '../../pool-types/pool-type.ts';
import { gameScore } from '../../pools/game-results.ts';
import { matchupName, OUTCOMES, type Game } from '../../pools/games.ts';
import { invalid } from '../../problem.ts';
import { blankable, label } from '../../protocol/fields.ts';
import { sheetInput, tiebreakerNumber } from '../../protocol/sheets.ts';
import { predictedOutcome, type Prediction } from './scoring.ts';

const predictionInput = z.object({
  gameId: label(100),
  predictedOutcome: blankable(z.enum(OUTCOMES)).describe('If sent, it must agree with the score'),
  predictedHomeScore: gameScore,
  predictedAwayScore: gameScore,
  tiebreakerPick: blankable(tiebreakerNumber),
});

export const scoreSheetInput = sheetInput(predictionInput);

export function readPrediction(
  input: z.output<typeof predictionInput>,
  game: Game,
  type: PoolType,
  field: string,
): Prediction {
  const { predictedHomeScore, predictedAwayScore } = input;
  const prediction = { predictedHomeScore, predictedAwayScore };
  for (const [side, score] of Object.entries(prediction)) {
    if (score > (type.maxPredictedScore ?? Infinity)) {
      throw invalid(
        `${field}.${side}`,
        `A score in ${type.name} is at most ${type.maxPredictedScore}`,
      );
    }
  }
  if (input.predictedOutcome && input.predictedOutcome !== predictedOutcome(prediction)) {
    throw invalid(
      `${field}.predictedOutcome`,
      `The outcome and the score for ${matchupName(game)} disagree`,
    );
  }
  return prediction;
}

import { gameResultsInput } from '../../pools/game-results.ts';
import { nearness } from '../../pools/standings.ts';
import { wholeNumber } from '../../protocol/fields.ts';
import type { Mechanic } from '../mechanic.ts';
import { explainPredictions } from './explain.ts';
import { scoreSheetInput } from './sheet.ts';

const points = wholeNumber(1, 1000, { min: 'Must be at least 1 point' }).optional();

export const scorePrediction: Mechanic = {
  usesGames: true,
  joiningEnds: 'last-lock',
  offersRebuy: false,
  usesTiebreaker: true,
  scoringFields: { outcomePoints: points, exactScorePoints: points },
  scoringDefaults: { outcomePoints: 1, exactScorePoints: 5 },
  sheetInput: scoreSheetInput,
  resultsInput: gameResultsInput,
  explain: explainPredictions,
  rankKey: (contender) => [contender.score, nearness(contender), contender.hits],
};

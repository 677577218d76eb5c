import type { Mechanic } from '../mechanic.ts';
import { explainSeries } from './explain.ts';
import { seriesResultsInput, seriesSheetInput } from './input.ts';

export const seriesPrediction: Mechanic = {
  usesGames: false,
  joiningEnds: 'last-lock',
  offersRebuy: false,
  usesTiebreaker: false,
  scoringFields: {},
  scoringDefaults: {},
  sheetInput: seriesSheetInput,
  resultsInput: seriesResultsInput,
  explain: explainSeries,
  rankKey: ({ score }) => [score],
};

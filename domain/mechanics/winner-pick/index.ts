import { gameResultsInput } from '../../pools/game-results.ts';
import { nearness } from '../../pools/standings.ts';
import type { Mechanic } from '../mechanic.ts';
import { winnerSheetInput } from './sheet.ts';

export const winnerPick: Mechanic = {
  usesGames: true,
  joiningEnds: 'last-lock',
  offersRebuy: false,
  usesTiebreaker: true,
  scoringFields: {},
  scoringDefaults: {},
  sheetInput: winnerSheetInput,
  resultsInput: gameResultsInput,
  rankKey: (contender) => [contender.score, nearness(contender)],
};

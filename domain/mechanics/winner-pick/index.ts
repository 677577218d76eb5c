import { z } from 'zod';
import { gameResultsInput } from '../../pools/game-results.ts';
import { nearness } from '../../pools/standings.ts';
import type { Mechanic } from '../mechanic.ts';
import { explainPickem, summarizePickem } from './explain.ts';
import { winnerSheetInput } from './sheet.ts';

export const winnerPick: Mechanic = {
  usesGames: true,
  joiningEnds: 'last-lock',
  offersRebuy: false,
  usesTiebreaker: true,
  scoringFields: { confidence: z.boolean().optional(), againstSpread: z.boolean().optional() },
  scoringDefaults: { confidence: false, againstSpread: false },
  sheetInput: winnerSheetInput,
  resultsInput: gameResultsInput,
  explain: explainPickem,
  summarize: summarizePickem,
  rankKey: (contender, { breaksTiesByHits }) => [
    contender.score,
    nearness(contender),
    breaksTiesByHits ? contender.hits : 0,
  ],
};

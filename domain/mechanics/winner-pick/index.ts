import { z } from 'zod';
import { WEEKLY_POINTS_OPTIONS } from '../../pools/options.ts';
import { guessNearness } from '../../pools/standings.ts';
import { defineMechanic } from '../mechanic.ts';
import { explainPickem, summarizePickem } from './explain.ts';
import { SEEDS_READER } from './seeding.ts';
import { winnerSheetInput } from './sheet.ts';

export const winnerPick = defineMechanic({
  usesTiebreaker: true,
  usesRounds: true,
  setup: ({ tournament }) => tournament && SEEDS_READER,
  options: [...WEEKLY_POINTS_OPTIONS, 'weeklyTiebreaker', 'weekLock', 'autoPickWeeks'],
  needsScores: ({ scoringRules }) => Boolean(scoringRules.againstSpread),
  scoringFields: { confidence: z.boolean().optional(), againstSpread: z.boolean().optional() },
  scoringDefaults: { confidence: false, againstSpread: false },
  sheetInput: winnerSheetInput,
  explain: explainPickem,
  summarize: summarizePickem,
  rankKey: (contender, { breaksTiesByHits }) => [
    contender.score,
    guessNearness(contender),
    breaksTiesByHits ? contender.hits : 0,
  ],
});

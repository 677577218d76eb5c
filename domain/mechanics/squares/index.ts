import { z } from 'zod';
import { gameResultsInput, gameScore } from '../../pools/game-results.ts';
import { sheetInput } from '../../protocol/sheets.ts';
import { defineMechanic } from '../mechanic.ts';
import { SQUARES } from './periods.ts';
import { explainSquares } from './rules.ts';

export const periodScore = z.object({ homeScore: gameScore, awayScore: gameScore });

const given = periodScore.nullable().optional();

export const squaresResultsInput = gameResultsInput.extend({
  periodScores: z
    .strictObject(
      { q1: given, half: given, q3: given, final: given },
      {
        error: (issue) =>
          issue.code === 'unrecognized_keys' ? 'The periods are q1, half, q3 and final' : undefined,
      },
    )
    .default({})
    .describe('The running score at the end of each period. Null takes one back'),
});

export const squaresGrid = defineMechanic({
  sheetInput: sheetInput(z.object({})),
  resultsInput: squaresResultsInput,
  explain: explainSquares,
  seats: SQUARES,
  periodPercents: [20, 20, 20, 40],
  joiningEnds: 'first-lock',
  needsScores: () => true,
  // Only the final's square has a hit. If it is unsold, all are level and so share what is left.
  rankKey: ({ hits }) => [hits],
  endsWhen: () => 'with the final score',
  whyGamesUnfit: ({ length }) =>
    length === 1 ? undefined : 'Squares are played on exactly one game',
});

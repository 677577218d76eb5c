import { z } from 'zod';
import { gameResultsInput } from '../../pools/game-results.ts';
import { blankable, label, week, wholeNumber } from '../../protocol/fields.ts';
import { limitsOf, STATISTIC_IDS, type Statistic } from './points.ts';

const counts = Object.fromEntries(
  STATISTIC_IDS.map((statistic) => {
    const { min, max } = limitsOf(statistic);
    return [statistic, wholeNumber(min, max).optional()];
  }),
) as Record<Statistic, z.ZodOptional<z.ZodInt>>;

/** The schema is strict, since a misspelt statistic would otherwise score nothing unnoticed. */
export const statLine = z.strictObject(counts);

export const lineupResultsInput = gameResultsInput.extend({
  week: blankable(week).describe('The week that the statistics are of'),
  statistics: z
    .record(label(100), statLine)
    .default({})
    .describe('By player id. A statistic that is left out keeps its value'),
  complete: z
    .record(label(100), z.boolean())
    .default({})
    .describe('By game: whether all its statistics are in'),
});

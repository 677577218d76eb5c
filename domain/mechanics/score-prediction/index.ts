import { WEEKLY_POINTS_OPTIONS } from '../../pools/options.ts';
import { guessNearness } from '../../pools/standings.ts';
import { wholeNumber } from '../../protocol/fields.ts';
import { countOf } from '../../text.ts';
import { defineMechanic, GAME_LOCK_RULE, gamesEnding } from '../mechanic.ts';
import { tiersOf } from './scoring.ts';
import { scoreSheetInput } from './sheet.ts';

const points = wholeNumber(1, 1000, { min: 'Must be at least 1 point' }).optional();

export const scorePrediction = defineMechanic({
  sheetInput: scoreSheetInput,
  explain(pool, type) {
    const { outcome, difference, exact } = tiersOf(pool);
    return {
      picks: [
        'Predict the score of every game. A game that you skip scores nothing, even if it ends 0-0.',
        GAME_LOCK_RULE,
      ],
      scoring: [
        `The right outcome earns ${countOf(outcome, 'point')}. The exact score earns ${exact} instead.`,
        difference > outcome &&
          `The right goal difference earns ${difference} instead, in a game that is not drawn.`,
        type.scoreNote ?? false,
        'A void game scores nothing.',
      ],
      ties: ['The most exact scores breaks any tie that is left.'],
      ending: gamesEnding(pool),
    };
  },
  rankKey: (contender) => [contender.score, guessNearness(contender), contender.hits],
  scoringFields: {
    outcomePoints: points,
    exactScorePoints: points,
    differencePoints: wholeNumber(0, 1000)
      .optional()
      .describe('For the right goal difference. 0 is off'),
  },
  scoringDefaults: { outcomePoints: 1, exactScorePoints: 5 },
  scoringWhenUnset: () => ({ differencePoints: 0 }),
  needsScores: () => true,
  usesTiebreaker: true,
  usesRounds: true,
  options: [...WEEKLY_POINTS_OPTIONS, 'weeklyTiebreaker', 'weekLock'],
});

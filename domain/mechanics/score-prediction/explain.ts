import type { PoolType } from '../../pool-types/pool-type.ts';
import type { PoolView } from '../../protocol/pool-views.ts';
import { countOf } from '../../text.ts';
import { GAME_LOCK_RULE, GAMES_ENDING, type Explanation } from '../mechanic.ts';
import { tiersOf } from './scoring.ts';

export function explainPredictions(pool: PoolView, type: PoolType): Explanation {
  const { outcome, exact } = tiersOf(pool);
  return {
    picks: [
      'Predict the score of every game. A game that you skip scores nothing, even if it ends 0-0.',
      GAME_LOCK_RULE,
    ],
    scoring: [
      `The right outcome earns ${countOf(outcome, 'point')}. The exact score earns ${exact} instead.`,
      type.scoreNote ?? false,
      'A void game scores nothing.',
    ],
    ties: ['The most exact scores breaks any tie that is left.'],
    ending: GAMES_ENDING,
  };
}

import type { MechanicId, ScoringRules } from '../pool-types/pool-type.ts';
import { typeOf } from '../pool-types/registry.ts';
import type { PoolOptions } from '../pools/options.ts';
import { bracket } from './bracket/index.ts';
import { elimination } from './elimination/index.ts';
import { REBUY_WAITS, rebuyTerms } from './elimination/rebuy-terms.ts';
import { lineup } from './lineup/index.ts';
import type { Mechanic } from './mechanic.ts';
import { questionSheet } from './questions/index.ts';
import { scorePrediction } from './score-prediction/index.ts';
import { seriesPrediction } from './series-prediction/index.ts';
import { squaresGrid } from './squares/index.ts';
import { teamWins } from './team-wins/index.ts';
import { winnerPick } from './winner-pick/index.ts';

export const MECHANICS: Record<MechanicId, Mechanic> = {
  'winner-pick': winnerPick,
  elimination,
  'score-prediction': scorePrediction,
  'series-prediction': seriesPrediction,
  bracket,
  'team-wins': teamWins,
  lineup,
  squares: squaresGrid,
  questions: questionSheet,
};

export const scoringFields: Record<never, never> = Object.fromEntries(
  Object.values(MECHANICS).flatMap((mechanic) => Object.entries(mechanic.scoringFields)),
);

/** Only Survivor plays by these terms, but every pool stores them and the API shows them. */
export const MECHANIC_TERMS = rebuyTerms;
export type MechanicTerms = ReturnType<typeof MECHANIC_TERMS.read>;

export const MECHANIC_WAITS = REBUY_WAITS;

export const mechanicOf = (pool: { poolType: string }) => MECHANICS[typeOf(pool).mechanic];

export const setupOf = (pool: { poolType: string }) => mechanicOf(pool).setup?.(typeOf(pool));

export const summaryOf = (pool: { poolType: string } & Partial<PoolOptions>, rules: ScoringRules) =>
  mechanicOf(pool).summarize?.(typeOf(pool), rules, pool) ?? typeOf(pool).summary;

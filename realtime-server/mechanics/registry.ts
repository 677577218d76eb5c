import type { MechanicId } from '#domain/mechanics/registry.ts';
import { eliminationEngine } from './elimination/engine.ts';
import type { Engine } from './engine.ts';
import { scorePredictionEngine } from './score-prediction/engine.ts';
import { seriesEngine } from './series-prediction/engine.ts';
import { winnerPickEngine } from './winner-pick/engine.ts';

export const ENGINES: Record<MechanicId, Engine> = {
  'winner-pick': winnerPickEngine,
  elimination: eliminationEngine,
  'score-prediction': scorePredictionEngine,
  'series-prediction': seriesEngine,
};

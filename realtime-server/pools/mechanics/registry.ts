import { bracketRules } from '#domain/mechanics/bracket/index.ts';
import { questionRules } from '#domain/mechanics/questions/index.ts';
import type { MechanicId } from '#domain/pool-types/pool-type.ts';
import { teamWinsRules } from '#domain/mechanics/team-wins/index.ts';
import { eliminationEngine } from './elimination/engine.ts';
import type { Engine } from './engine.ts';
import { lineupEngine } from './lineup/engine.ts';
import { oneSheetEngine } from './one-sheet/engine.ts';
import { scorePredictionEngine } from './score-prediction/engine.ts';
import { seriesEngine } from './series-prediction/engine.ts';
import { squaresEngine } from './squares/engine.ts';
import { winnerPickEngine } from './winner-pick/engine.ts';

export const ENGINES: Record<MechanicId, Engine> = {
  'winner-pick': winnerPickEngine,
  elimination: eliminationEngine,
  'score-prediction': scorePredictionEngine,
  'series-prediction': seriesEngine,
  bracket: oneSheetEngine(bracketRules),
  'team-wins': oneSheetEngine(teamWinsRules),
  lineup: lineupEngine,
  squares: squaresEngine,
  questions: oneSheetEngine(questionRules),
};

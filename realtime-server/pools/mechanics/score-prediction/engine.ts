import { p } from '@mikro-orm/core';
import { gradePrediction, predictedOutcome } from '#domain/mechanics/score-prediction/scoring.ts';
import { readPrediction, scoreSheetInput } from '#domain/mechanics/score-prediction/sheet.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { outcomeName, scoreLine } from '#domain/pools/games.ts';
import { gameEngine } from '../game-engine.ts';
import { gamePickEntity } from '../pick-table.ts';

export const scorePredictionEngine = gameEngine({
  entity: gamePickEntity('football_madness_picks', {
    predictedHomeScore: p.integer(),
    predictedAwayScore: p.integer(),
  }),
  sheetInput: scoreSheetInput,
  read: (input, game, pool, field) => readPrediction(input, game, typeOf(pool), field),
  grade: gradePrediction,
  sideOf: predictedOutcome,

  present: ({ predictedAwayScore, predictedHomeScore }, game) => {
    const outcome = predictedOutcome({ predictedAwayScore, predictedHomeScore });
    return {
      pick: scoreLine(game, { awayScore: predictedAwayScore, homeScore: predictedHomeScore }),
      predictedOutcome: outcome,
      predictedHomeScore,
      predictedAwayScore,
      teamPick: outcomeName(game, outcome),
      evaluated: game.outcome !== null,
    };
  },
});

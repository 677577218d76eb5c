import { gradePrediction, predictedOutcome } from '#domain/mechanics/score-prediction/scoring.ts';
import { readPrediction, scoreSheetInput } from '#domain/mechanics/score-prediction/sheet.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchupName, outcomeName } from '#domain/pools/games.ts';
import { invalid } from '#domain/problem.ts';
import { gameEngine } from '../game-engine.ts';
import { ScorePick } from './entities.ts';

export const scorePredictionEngine = gameEngine({
  entity: ScorePick,
  sheetInput: scoreSheetInput,
  read: (input, game, pool, field) => readPrediction(input, game, typeOf(pool), field),
  grade: gradePrediction,
  sideOf: predictedOutcome,

  present: ({ predictedAwayScore, predictedHomeScore }, game) => {
    const outcome = predictedOutcome({ predictedAwayScore, predictedHomeScore });
    return {
      pick: `${game.awayTeam} ${predictedAwayScore}-${predictedHomeScore} ${game.homeTeam}`,
      predictedOutcome: outcome,
      predictedHomeScore,
      predictedAwayScore,
      teamPick: outcomeName(game, outcome),
      evaluated: game.outcome !== null,
    };
  },

  checkResult({ status, homeScore }, game) {
    if (status !== 'final' || homeScore !== null) return;
    const message = `Please enter scores for all games: ${matchupName(game)} has none`;
    throw invalid(`gameScores.${game.gameId}`, message);
  },
});

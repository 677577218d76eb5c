import {
  gradePrediction,
  tiersOf,
  type Prediction,
} from '#domain/mechanics/score-prediction/scoring.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { countOf } from '#domain/text.ts';
import { GameSheet } from '#web/features/picks/GameSheet.tsx';
import type { PickPanelProps } from '../screens.ts';
import { Chooser, scores } from './Chooser.tsx';

export default function PickPanel(props: PickPanelProps) {
  const { pool } = props.state;
  const { name, league, scoreNote, maxPredictedScore } = typeOf(pool);
  const { outcome, difference, exact } = tiersOf(pool);
  const limit = maxPredictedScore && `, up to ${maxPredictedScore} a side`;
  return (
    <GameSheet<PickView & Prediction, Prediction>
      {...props}
      intro={
        <p className="text-sm text-muted">
          {countOf(outcome, 'point')} for the right outcome,
          {difference > outcome && ` ${difference} for the goal difference,`} or {exact} for the
          exact score{limit}. {scoreNote}
        </p>
      }
      failureAdvice={`Failed to submit ${name} picks. Please try again.`}
      choiceOf={(pick) => scores(pick.predictedAwayScore, pick.predictedHomeScore)}
      fieldsOf={(choice) => choice}
      grade={(choice, game) => gradePrediction(choice, game, pool)}
      chooser={(choosing) => (
        <Chooser {...choosing} max={maxPredictedScore ?? 999} league={league} />
      )}
    />
  );
}

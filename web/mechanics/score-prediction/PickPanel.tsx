import {
  gradePrediction,
  predictedOutcome,
  tiersOf,
  type Prediction,
} from '#domain/mechanics/score-prediction/scoring.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { Outcome } from '#domain/pools/games.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { countOf } from '#domain/text.ts';
import { GameSheet, type ChooserProps } from '#web/features/picks/GameSheet.tsx';
import { OutcomeButtons } from '#web/features/picks/OutcomeButtons.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { ScoreStepper } from './ScoreStepper.tsx';

const scores = (predictedAwayScore: number, predictedHomeScore: number): Prediction => ({
  predictedAwayScore,
  predictedHomeScore,
});

/** The nearest score to the present one that has the outcome chosen. */
function withOutcome(
  outcome: Outcome,
  { predictedAwayScore: away, predictedHomeScore: home }: Prediction,
) {
  const low = Math.min(away, home);
  const [loser, winner] =
    away === home ? [Math.max(0, low - 1), Math.max(1, low)] : [low, Math.max(away, home)];
  return { away: scores(winner, loser), draw: scores(low, low), home: scores(loser, winner) }[
    outcome
  ];
}

function Chooser({
  game,
  choice,
  disabled,
  onChange,
  max,
}: ChooserProps<Prediction> & { max: number }) {
  const current = choice ?? scores(0, 0);
  function stepper(side: 'away' | 'home') {
    const goals = side === 'away' ? 'predictedAwayScore' : 'predictedHomeScore';
    return (
      <ScoreStepper
        team={game[`${side}Team`]}
        score={choice?.[goals]}
        max={max}
        disabled={disabled}
        onChange={(score) => onChange({ ...current, [goals]: score })}
      />
    );
  }
  return (
    <OutcomeButtons
      game={game}
      offersDraw
      chosen={choice && predictedOutcome(choice)}
      disabled={disabled}
      onChoose={(outcome) => onChange(withOutcome(outcome, current))}
      under={stepper}
    />
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  const { pool } = state;
  const { name, scoreNote, maxPredictedScore } = typeOf(pool);
  const { outcome, exact } = tiersOf(pool);
  const limit = maxPredictedScore && `, up to ${maxPredictedScore} a side`;
  return (
    <GameSheet<PickView & Prediction, Prediction>
      state={state}
      intro={
        <p className="text-sm text-muted">
          {countOf(outcome, 'point')} for the right outcome, or {exact} for the exact score{limit}.{' '}
          {scoreNote}
        </p>
      }
      failure={`Failed to submit ${name} picks. Please try again.`}
      choiceOf={(pick) => scores(pick.predictedAwayScore, pick.predictedHomeScore)}
      grade={(choice, game) => gradePrediction(choice, game, pool)}
      chooser={(props) => <Chooser {...props} max={maxPredictedScore ?? 999} />}
    />
  );
}

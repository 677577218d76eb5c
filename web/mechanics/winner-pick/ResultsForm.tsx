import { GameResults } from '#web/features/results/GameResults.tsx';
import type { ResultsFormProps } from '../screens.ts';

export default function ResultsForm({ state, week }: ResultsFormProps) {
  return (
    <GameResults
      state={state}
      week={week}
      by={state.pool.scoringRules.againstSpread ? 'score' : 'winner'}
    />
  );
}

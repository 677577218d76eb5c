import { typeOf } from '#domain/pool-types/registry.ts';
import { GameResults } from '#web/features/results/GameResults.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { ResultsFormProps } from '../screens.ts';

export default function ResultsForm({ state, week }: ResultsFormProps) {
  const { scoreNote } = typeOf(state.pool);
  return (
    <>
      {scoreNote && <Notice tone="yellow">{scoreNote}</Notice>}
      <GameResults state={state} week={week} by="score" />
    </>
  );
}

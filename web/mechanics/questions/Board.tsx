import type { Question, Verdicts } from '#domain/mechanics/questions/questions.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { boardIn } from '#web/mechanics/one-sheet/board.ts';
import { NoTeams } from '#web/mechanics/one-sheet/NoTeams.tsx';
import { Card } from '#web/ui/Card.tsx';
import { QuestionList } from './QuestionList.tsx';

export default function Board({ state }: { state: PoolState }) {
  const board = boardIn<Question, Verdicts>(state);
  if (state.me) return null;
  return (
    <Card title="The Questions">
      {board ? <QuestionList board={board} /> : <NoTeams state={state} />}
    </Card>
  );
}

import type { Answer, Question, Verdicts } from '#domain/mechanics/questions/questions.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { EntrantSheets } from '#web/mechanics/one-sheet/EntrantSheets.tsx';
import { QuestionList } from './QuestionList.tsx';

export default function MemberPicks({ state }: { state: PoolState }) {
  return (
    <EntrantSheets<Question, Answer, Verdicts> state={state}>
      {(board, sheet) => <QuestionList board={board} sheet={sheet} />}
    </EntrantSheets>
  );
}

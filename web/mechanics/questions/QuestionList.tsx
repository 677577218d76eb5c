import { clsx } from 'clsx';
import type { Field, Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import {
  judgeAnswers,
  verdictInWords,
  withIds,
  type Answer,
  type Question,
  type Verdicts,
} from '#domain/mechanics/questions/questions.ts';
import { POINT } from '#domain/pools/standings.ts';
import { countOf } from '#domain/text.ts';
import { PickBadge } from '#web/features/picks/PickBadge.tsx';

export const QuestionHeading = ({ question, points }: Question) => (
  <span className="min-w-0 font-semibold">
    <bdi>{question}</bdi>{' '}
    <span className="text-sm font-normal whitespace-nowrap text-muted">
      {countOf(points, 'point')}
    </span>
  </span>
);

interface QuestionListProps {
  board: Field<Question, Verdicts>;
  /** Without a sheet, each question lists its choices. */
  sheet?: Sheet<Answer>;
}

export function QuestionList({ board, sheet }: QuestionListProps) {
  const judged = judgeAnswers(board)(sheet ?? {});
  return (
    <ol className="divide-y">
      {withIds(board.teams).map((question) => {
        const [verdict, answer] = [
          board.results[question.id],
          judged.find(({ key }) => key === question.id),
        ];
        const settled =
          verdict === 'void' ? 'Void' : verdict && `Right: ${verdictInWords(verdict)}`;
        return (
          <li key={question.id} className="flex items-center justify-between gap-3 py-2">
            <p className="grid min-w-0">
              <QuestionHeading {...question} />
              <bdi className={clsx('text-sm', !sheet && 'line-clamp-3 text-muted')}>
                {sheet ? (answer?.inWords ?? 'No answer') : question.choices.join(' · ')}
              </bdi>
              {settled && !answer?.isCorrect && (
                <span className="text-sm text-muted">{settled}</span>
              )}
            </p>
            {answer && answer.isCorrect !== null && (
              <PickBadge saved state={undefined} open={false} points={answer.points / POINT} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

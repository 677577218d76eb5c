import {
  withIds,
  type Answer,
  type Question,
  type Verdicts,
} from '#domain/mechanics/questions/questions.ts';
import { countOf } from '#domain/text.ts';
import { PickBadge } from '#web/features/picks/PickBadge.tsx';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { guessOf, TiebreakerField } from '#web/features/picks/TiebreakerField.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { SheetCard, type SheetProps } from '#web/mechanics/one-sheet/SheetCard.tsx';
import { Choices } from './Choices.tsx';
import { QuestionHeading, QuestionList } from './QuestionList.tsx';

type Numbered = Question & { id: string };

const targetOf = ({ id, question }: Numbered) => ({ where: { key: id }, name: question });

function MyAnswers({
  state: { pool },
  board,
  saved,
  saver,
  open,
}: SheetProps<Question, Answer, Verdicts>) {
  const questions = withIds(board.teams);
  const answerTo = (question: Numbered) => saver.chosenAt<Answer>(targetOf(question))?.choice;
  const made = questions.filter(answerTo).length;
  const lacksGuess = pool.tiebreakerQuestion && guessOf(saver) === undefined;

  // The words are sent too, so that an answer that has waited is never saved to another question.
  const choose = (asked: Numbered, choice: string) =>
    saver.choose([
      {
        ...targetOf(asked),
        choice: { choice },
        sent: { questionId: asked.id, question: asked.question, choice },
      },
    ]);

  return (
    <>
      {open ? (
        <div className="grid items-start gap-x-6 gap-y-5 md:grid-cols-2">
          {questions.map((question) => (
            <fieldset
              key={question.id}
              aria-label={question.question}
              className="min-w-0 space-y-2"
            >
              <div className="flex items-start justify-between gap-2">
                <QuestionHeading {...question} />
                <PickBadge
                  saved={question.id in saved}
                  state={saver.stateOf(targetOf(question))}
                  open
                />
              </div>
              <Choices
                question={question}
                chosen={[answerTo(question) ?? []].flat()}
                onChoose={(choice) => choose(question, choice)}
              />
            </fieldset>
          ))}
        </div>
      ) : (
        <QuestionList board={board} sheet={saved} />
      )}
      {pool.tiebreakerQuestion && (
        <TiebreakerField
          question={pool.tiebreakerQuestion}
          answer={pool.tiebreakerAnswer}
          saver={saver}
          open={open}
          advice="It locks with the sheet."
        />
      )}
      <SaveNotices saver={saver} />
      {open && (
        <SubmitBar
          saver={saver}
          summary={`${made} of ${questions.length} saved${lacksGuess ? ', no tiebreaker yet' : ''}`}
          empty={made === 0}
          success={[
            'Picks Submitted!',
            `Saved for ${made} of ${countOf(questions.length, 'question')}.`,
          ]}
        />
      )}
    </>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  return (
    <SheetCard<Question, Answer, Verdicts> state={state} title="Your Answers">
      {(props) => <MyAnswers {...props} />}
    </SheetCard>
  );
}

import type { Field } from '#domain/mechanics/one-sheet/rules.ts';
import {
  verdictInWords,
  withIds,
  type Question,
  type Verdict,
  type Verdicts,
} from '#domain/mechanics/questions/questions.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { resultBox } from '#web/features/results/ResultFields.tsx';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import { useTiebreakerAnswer } from '#web/features/results/use-tiebreaker-answer.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { boardIn } from '#web/mechanics/one-sheet/board.ts';
import { NoTeams } from '#web/mechanics/one-sheet/NoTeams.tsx';
import { useIsOpen } from '#web/mechanics/one-sheet/SheetCard.tsx';
import type { ResultsFormProps } from '#web/mechanics/screens.ts';
import { Button } from '#web/ui/Button.tsx';
import { Choices } from './Choices.tsx';
import { QuestionHeading } from './QuestionList.tsx';

function Results({ state, board }: { state: PoolState; board: Field<Question, Verdicts> }) {
  const questions = withIds(board.teams);
  const open = useIsOpen(state);
  const draft = useListDraft(questions, ({ id, question }) => ({
    name: question,
    saved: board.results[id] ?? null,
    inWords: (verdict: Verdict | null) => verdictInWords(verdict),
  }));
  const answer = useTiebreakerAnswer(state.pool);
  const asksAnswer = state.pool.tiebreakerQuestion !== null;
  const finished = questions.every((question) => draft.typedFor(question));
  const answers = Object.fromEntries(draft.changed.map((one) => [one.id, draft.typedFor(one)]));

  function row(question: (typeof questions)[number]) {
    const verdict = draft.typedFor(question);
    const right = Array.isArray(verdict) ? verdict : [];
    function toggle(choice: string) {
      const next = question.choices.filter((one) => right.includes(one) !== (one === choice));
      draft.set(question.id, next.length > 0 ? next : null);
    }
    return (
      <fieldset
        key={question.id}
        aria-label={question.question}
        className={resultBox(draft.changed.includes(question))}
      >
        <div className="flex items-start justify-between gap-2">
          <QuestionHeading {...question} />
          <Button
            size="small"
            className="shrink-0"
            variant={verdict === 'void' ? 'primary' : 'quiet'}
            aria-pressed={verdict === 'void'}
            onClick={() => draft.set(question.id, verdict === 'void' ? null : 'void')}
          >
            Void
          </Button>
        </div>
        <Choices several question={question} chosen={right} onChoose={toggle} />
      </fieldset>
    );
  }

  return (
    <>
      <p className="text-sm text-muted">
        Mark every answer that is right. Choosing one again takes it back.
      </p>
      <div className="grid items-start gap-3 sm:grid-cols-2">{questions.map(row)}</div>
      {asksAnswer && answer.field}
      <ProcessButton
        state={state}
        drafts={[draft, answer.draft]}
        label="Process Answers"
        failure="Failed to process the answers"
        body={{ answers, tiebreakerAnswer: answer.changed }}
        unsent={draft.changed.length + Number(answer.changed !== undefined)}
        fault={answer.fault ?? (asksAnswer && finished ? answer.missing : undefined)}
        stillOpen={open ? ['every question'] : []}
      />
    </>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const board = boardIn<Question, Verdicts>(state);
  return board ? <Results state={state} board={board} /> : <NoTeams state={state} />;
}

import { finalOf, type Calls, type SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import type { Field } from '#domain/mechanics/one-sheet/rules.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { useTiebreakerAnswer } from '#web/features/results/use-tiebreaker-answer.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { boardIn } from '../one-sheet/board.ts';
import { NoTeams } from '../one-sheet/NoTeams.tsx';
import { useIsOpen } from '../one-sheet/SheetCard.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { BracketView } from './BracketView.tsx';
import { useBracket } from './use-bracket.ts';
import { useBracketDraft } from './use-results-draft.ts';

function Results({ state, board }: { state: PoolState; board: Field<SeededTeam, Calls> }) {
  const { pool } = state;
  const bracket = useBracket(pool, board.teams);
  const open = useIsOpen(state);
  const { draft, calls, set, bracketResults, unsent, fault } = useBracketDraft(
    bracket,
    board.results,
  );
  const answer = useTiebreakerAnswer(pool);
  const finished = finalOf(bracket.format) in calls;
  const body = { bracketResults, tiebreakerAnswer: finished ? answer.changed : undefined };

  return (
    <>
      <p className="text-sm text-muted">
        Choose each winner{bracket.format.lengths.length > 0 && ', and the length of its series'}.
        Choosing one again takes the result back.
      </p>
      <BracketView bracket={bracket} calls={calls} areResults onCall={set} />
      {finished && answer.field}
      <ProcessButton
        state={state}
        drafts={[draft, answer.draft]}
        label="Process Bracket Results"
        failure="Failed to process bracket results"
        body={body}
        unsent={unsent + Number(body.tiebreakerAnswer !== undefined)}
        fault={fault ?? (finished ? (answer.fault ?? answer.missing) : undefined)}
        stillOpen={open ? ['every bracket'] : []}
      />
    </>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const board = boardIn<SeededTeam, Calls>(state);
  return board ? <Results state={state} board={board} /> : <NoTeams state={state} />;
}

import { useState } from 'react';
import {
  finalOf,
  playedOut,
  withCall,
  type Call,
  type Calls,
  type SeededTeam,
} from '#domain/mechanics/bracket/tree.ts';
import type { Field } from '#domain/mechanics/one-sheet/rules.ts';
import { ProcessButton } from '#web/features/admin/ProcessButton.tsx';
import { useTiebreakerAnswer } from '#web/features/admin/use-tiebreaker-answer.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { boardIn } from '../one-sheet/board.ts';
import { NoTeams } from '../one-sheet/NoTeams.tsx';
import { useIsOpen } from '../one-sheet/SheetCard.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { BracketView } from './BracketView.tsx';
import { changedCalls, useBracket } from './use-bracket.ts';

function Results({ state, board }: { state: PoolState; board: Field<SeededTeam, Calls> }) {
  const { pool } = state;
  const bracket = useBracket(pool, board.teams);
  const open = useIsOpen(state);
  // Steps, and not a copy, so that results which someone else enters meanwhile are not undone.
  const [steps, setSteps] = useState<[string, Call | null][]>([]);
  const calls = steps.reduce(
    (held, step) => playedOut(bracket, withCall(bracket, held, ...step)),
    board.results,
  );
  const changes = changedCalls(board.results, calls);

  const answer = useTiebreakerAnswer(pool);
  const finished = finalOf(bracket.format) in calls;
  const body = {
    bracketResults: Object.fromEntries(changes.map(({ gameId, ...call }) => [gameId, call])),
    tiebreakerAnswer: finished ? answer.changed : undefined,
  };

  return (
    <>
      <p className="text-sm text-muted">
        Choose each winner. Choosing one again takes the result back.
      </p>
      <BracketView
        bracket={bracket}
        calls={calls}
        bothSides
        onCall={(...step) => setSteps([...steps, step])}
      />
      {finished && answer.field}
      <ProcessButton
        pool={pool}
        label="Process Bracket Results"
        failure="Failed to process bracket results"
        body={body}
        unsent={changes.length + Number(body.tiebreakerAnswer !== undefined)}
        fault={finished ? answer.missing : undefined}
        stillOpen={open ? ['every bracket'] : []}
        onDone={() => {
          setSteps((held) => held.slice(steps.length));
          answer.clear();
        }}
      />
    </>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const board = boardIn<SeededTeam, Calls>(state);
  return board ? <Results state={state} board={board} /> : <NoTeams pool={state.pool} />;
}

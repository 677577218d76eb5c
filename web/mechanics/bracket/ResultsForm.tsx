import {
  callInWords,
  finalOf,
  playableResults,
  prune,
  withoutLength,
  withCall,
  type Call,
  type Calls,
  type SeededTeam,
} from '#domain/mechanics/bracket/tree.ts';
import type { Field } from '#domain/mechanics/one-sheet/rules.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import { useTiebreakerAnswer } from '#web/features/results/use-tiebreaker-answer.tsx';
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
  const draft = useListDraft(bracket.games, ({ id, name }) => {
    const result = board.results[id];
    const saved: Call | null = result ? { team: result.team, games: result.games } : null;
    return { name, saved, inWords: (call: Call | null) => callInWords(call ?? undefined) };
  });
  const laidOver = Object.entries({ ...board.results, ...Object.fromEntries(draft.typed) });
  const standing = laidOver.flatMap(([id, call]) => (call ? [[id, call] as const] : []));
  const calls = playableResults(bracket, prune(bracket, Object.fromEntries(standing)));
  const changes = changedCalls(board.results, calls);

  const answer = useTiebreakerAnswer(pool);
  const finished = finalOf(bracket.format) in calls;
  const body = {
    bracketResults: Object.fromEntries(changes.map(({ gameId, ...call }) => [gameId, call])),
    tiebreakerAnswer: finished ? answer.changed : undefined,
  };

  function set(id: string, call: Call | null) {
    const next = playableResults(bracket, withCall(bracket, calls, id, call));
    draft.setAll(
      changedCalls(calls, next).map(({ gameId, team, games }) => [
        gameId,
        team ? { team, games } : null,
      ]),
    );
  }

  function fault() {
    const [unmeasured] = withoutLength(bracket, calls);
    if (unmeasured) return `Choose how many games it took: ${unmeasured.name}`;
    return finished ? (answer.fault ?? answer.missing) : undefined;
  }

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
        unsent={changes.length + Number(body.tiebreakerAnswer !== undefined)}
        fault={fault()}
        stillOpen={open ? ['every bracket'] : []}
      />
    </>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const board = boardIn<SeededTeam, Calls>(state);
  return board ? <Results state={state} board={board} /> : <NoTeams state={state} />;
}

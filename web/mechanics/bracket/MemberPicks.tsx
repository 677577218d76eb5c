import type { Call, Calls, SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import type { Field } from '#domain/mechanics/one-sheet/rules.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { EntrantSheets } from '../one-sheet/EntrantSheets.tsx';
import { BracketScore } from './BracketScore.tsx';
import { BracketView } from './BracketView.tsx';
import { useBracket } from './use-bracket.ts';

function TheirBracket({
  state,
  board,
  calls,
}: {
  state: PoolState;
  board: Field<SeededTeam, Calls>;
  calls: Calls;
}) {
  const drawing = { bracket: useBracket(state.pool, board.teams), calls, results: board.results };
  return (
    <>
      <BracketScore {...drawing} />
      <BracketView {...drawing} />
    </>
  );
}

export default function MemberPicks({ state }: { state: PoolState }) {
  return (
    <EntrantSheets<SeededTeam, Call, Calls> state={state}>
      {(board, calls) => <TheirBracket state={state} board={board} calls={calls} />}
    </EntrantSheets>
  );
}

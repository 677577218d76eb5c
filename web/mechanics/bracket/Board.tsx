import type { Calls, SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import type { BoardView } from '#domain/mechanics/one-sheet/rules.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Disclosure } from '#web/ui/Disclosure.tsx';
import { boardIn } from '../one-sheet/board.ts';
import { NoTeams } from '../one-sheet/NoTeams.tsx';
import { BracketView } from './BracketView.tsx';
import { PrintBracket } from './PrintBracket.tsx';
import { useBracket } from './use-bracket.ts';

function RealBracket({ state, board }: { state: PoolState; board: BoardView<SeededTeam, Calls> }) {
  const drawing = { bracket: useBracket(state.pool, board.teams), calls: board.results };
  return (
    <>
      <BracketView {...drawing} />
      <PrintBracket title={state.pool.name} {...drawing} />
    </>
  );
}

export default function Board({ state }: { state: PoolState }) {
  const board = boardIn<SeededTeam, Calls>(state);
  if (!board)
    return (
      !state.me && (
        <Card title="The Field">
          <NoTeams state={state} />
        </Card>
      )
    );
  const begun = Object.keys(board.results).length > 0;
  if (state.me && !begun) return null;
  return (
    <Disclosure title={begun ? 'Results' : 'The Field'}>
      <RealBracket state={state} board={board} />
    </Disclosure>
  );
}

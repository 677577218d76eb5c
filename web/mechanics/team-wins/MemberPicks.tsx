import type { Records } from '#domain/mechanics/team-wins/scoring.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { EntrantSheets } from '../one-sheet/EntrantSheets.tsx';
import { partsOf } from './formats.ts';

export default function MemberPicks({ state }: { state: PoolState }) {
  const { List } = partsOf(state.pool);
  return (
    <EntrantSheets<never, never, Records> state={state}>
      {(board, sheet) => <List board={board} sheet={sheet} />}
    </EntrantSheets>
  );
}

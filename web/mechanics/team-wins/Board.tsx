import type { Records } from '#domain/mechanics/team-wins/scoring.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { boardIn } from '../one-sheet/board.ts';
import { NoTeams } from '../one-sheet/NoTeams.tsx';
import { partsOf } from './formats.ts';

/** Only those who have not joined see this, since an entrant's own picks say it all. */
export default function Board({ state }: { state: PoolState }) {
  const board = boardIn<never, Records>(state);
  const { List } = partsOf(state.pool);
  return (
    !state.me && (
      <Card title="Teams">{board ? <List board={board} /> : <NoTeams state={state} />}</Card>
    )
  );
}

import type { Records } from '#domain/mechanics/team-wins/scoring.ts';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { SheetCard } from '../one-sheet/SheetCard.tsx';
import { partsOf } from './formats.ts';

export default function PickPanel({ state }: { state: PoolState }) {
  const { Sheet, List } = partsOf(state.pool);
  return (
    <SheetCard<never, never, Records> state={state} title="Your Picks">
      {(props) =>
        props.open ? (
          <Sheet {...props} />
        ) : (
          <>
            <SaveNotices saver={props.saver} />
            <List board={props.board} sheet={props.saved} />
          </>
        )
      }
    </SheetCard>
  );
}

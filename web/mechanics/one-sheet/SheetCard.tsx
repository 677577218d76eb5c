import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardView, Sheet, SheetPickView } from '#domain/mechanics/one-sheet/rules.ts';
import type { SheetView } from '#domain/protocol/sheets.ts';
import { useSaver, type Saver } from '#web/features/picks/use-saver.ts';
import { takesPicks, useIsLocked } from '#web/live/clock.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { boardIn } from './board.ts';
import { NoTeams } from './NoTeams.tsx';

export interface SheetProps<Team, Choice, Results> {
  state: PoolState;
  board: BoardView<Team, Results>;
  saved: Sheet<Choice>;
  saver: Saver;
  open: boolean;
}

export const sheetOf = <Choice,>(picks: readonly SheetPickView<Choice>[]): Sheet<Choice> =>
  Object.fromEntries(picks.map((pick) => [pick.key, pick]));

export function useIsOpen(state: PoolState) {
  const locksAt = boardIn(state)?.locksAt ?? null;
  const isLocked = useIsLocked(state.pool, [{ locksAt }]);
  return takesPicks(state.pool, locksAt, isLocked);
}

interface SheetCardProps<Team, Choice, Results> {
  state: PoolState;
  title: string;
  children: (props: SheetProps<Team, Choice, Results>) => ReactNode;
}

function WithSaver(props: {
  state: PoolState;
  sheet: SheetView<object>;
  children: (saver: Saver) => ReactNode;
}) {
  return props.children(useSaver(props.state, props.sheet));
}

export function SheetCard<Team, Choice, Results>({
  state,
  title,
  children,
}: SheetCardProps<Team, Choice, Results>) {
  const board = boardIn<Team, Results>(state);
  const load = useSheet<SheetPickView<Choice>>(state);
  const sheet = load.data;
  const open = useIsOpen(state);
  const lock = board && (
    <Badge tone={open ? 'orange' : 'grey'}>
      {open ? (
        <>
          Locks in <Countdown to={board.locksAt} />
        </>
      ) : (
        <>
          <Lock /> Locked
        </>
      )}
    </Badge>
  );
  return (
    <Card title={title} aside={lock}>
      {!board && <NoTeams state={state} />}
      {board && !sheet && <Awaiting load={load}>Loading picks...</Awaiting>}
      {board && sheet && (
        <WithSaver state={state} sheet={sheet}>
          {(saver) => children({ state, board, open, saver, saved: sheetOf(sheet.picks) })}
        </WithSaver>
      )}
    </Card>
  );
}

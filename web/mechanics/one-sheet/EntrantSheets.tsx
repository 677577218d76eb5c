import { EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BoardView, Sheet, SheetPickView } from '#domain/mechanics/one-sheet/rules.ts';
import { ordinal } from '#domain/text.ts';
import { SheetSplit } from '#web/features/picks/PoolSplit.tsx';
import { useGridVersion } from '#web/features/picks/use-grid.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Card } from '#web/ui/Card.tsx';
import { SelectField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { boardIn } from './board.ts';
import { NoTeams } from './NoTeams.tsx';
import { sheetOf } from './SheetCard.tsx';

interface Props<Team, Choice, Results> {
  state: PoolState;
  children: (board: BoardView<Team, Results>, sheet: Sheet<Choice>) => ReactNode;
}

function Chooser<Team, Choice, Results>({ state, children }: Props<Team, Choice, Results>) {
  const params = { id: state.pool.id };
  const version = useGridVersion(state);
  const table = usePagedLoad(state.pool.id, version, (cursor) =>
    api('GET /api/pools/:id/leaderboard', { params, query: { cursor } }),
  );
  const rows = table.data?.entries ?? [];
  const [chosen, choose] = useState<string>();
  const entryId = (rows.find((row) => row.entryId === chosen) ?? rows[0])?.entryId;
  const grid = useLoad(`${entryId}`, version, () =>
    api('GET /api/pools/:id/picks/all', { params, query: { entryId, limit: 1 } }),
  );

  const board = boardIn<Team, Results>(state);
  if (!board) return <NoTeams state={state} />;
  if (!table.data) return <Awaiting load={table}>Loading picks...</Awaiting>;
  const { picks = [], hidden } = grid.data ?? {};
  const guess = picks[0]?.tiebreakerPick ?? null;
  return (
    <>
      <SelectField
        label="Player"
        hint={guess !== null && `Tiebreaker: ${guess}`}
        value={entryId}
        onChange={({ target }) => choose(target.value)}
      >
        {rows.map((row) => (
          <option key={row.entryId} value={row.entryId}>
            {`${row.teamName ?? row.username} (${ordinal(row.rank)})`}
          </option>
        ))}
      </SelectField>
      <Pager pages={table.pages} nextCursor={table.data.nextCursor} />
      {!grid.data && <Awaiting load={grid}>Loading picks...</Awaiting>}
      {hidden && <Notice>{hidden}</Notice>}
      {grid.data && !hidden && picks.length === 0 && (
        <Empty icon={EyeOff} title="No Picks Available" />
      )}
      {picks.length > 0 && children(board, sheetOf(picks as unknown as SheetPickView<Choice>[]))}
    </>
  );
}

/** Only one entrant's sheet is shown at a time, since each is a page long. */
export const EntrantSheets = <Team, Choice, Results>(props: Props<Team, Choice, Results>) => (
  <Card title="Everyone's Picks">
    <SheetSplit state={props.state} />
    <Chooser {...props} />
  </Card>
);

import { Dices, Maximize } from 'lucide-react';
import { useState } from 'react';
import { digitsInWords, squareName } from '#domain/mechanics/squares/grid.ts';
import { SQUARES } from '#domain/mechanics/squares/periods.ts';
import type { SquaresView } from '#domain/mechanics/squares/routes.ts';
import { roomForEntries } from '#domain/pools/entries.ts';
import { matchupName } from '#domain/pools/games.ts';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { MyEntry } from '#web/features/entries/MyEntry.tsx';
import { GameStatus, kickoffOf } from '#web/features/picks/GameStatus.tsx';
import { api } from '#web/live/api.ts';
import { useHasBegun } from '#web/live/clock.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { PrintButton } from '#web/ui/PrintButton.tsx';
import { toastUndecided, useAction } from '#web/ui/toast.ts';
import { BuyBar } from './BuyBar.tsx';
import { DrawCheck } from './DrawCheck.tsx';
import { Grid } from './Grid.tsx';
import { PeriodList, WinningNow } from './Scoreboard.tsx';
import { Television } from './Television.tsx';
import { holderName, readSquares, whoHolds, type Squares } from './squares.ts';

function CloseSales({ pool }: { pool: PoolView }) {
  const { busy, run } = useAction('Error', 'Sales could not be closed.');
  const close = () => api('POST /api/pools/:id/squares/draw', { params: { id: pool.id } });
  const unsold = SQUARES - pool.currentParticipants;
  return (
    <ConfirmButton
      size="small"
      busy={busy && 'Drawing...'}
      onConfirm={() => run(close)}
      question={{
        title: 'Close sales and draw the digits?',
        description: `${unsold > 0 ? `${countOf(unsold, 'square stays', 'squares stay')} unsold. ` : ''}Nobody can then take a square or give one back, and sales cannot reopen.`,
        action: 'Draw Now',
      }}
    >
      <Dices /> Draw Now
    </ConfirmButton>
  );
}

interface SquareDialogProps {
  state: PoolState;
  squares: Squares;
  square: number;
  onClose: () => void;
}

function SquareDialog({ state, squares, square, onClose }: SquareDialogProps) {
  const { game, digits, holders } = squares;
  const holder = holders.get(square);
  const mine = state.mine.find(({ entryId }) => entryId === holder?.entryId);
  const owner = holder && holderName(holder) !== holder.username ? ` (${holder.username})` : '';
  const numbers = game && digits ? `. ${digitsInWords(game, digits, square)}` : '';
  return (
    <Dialog
      title={squareName(square)}
      description={`${whoHolds(squares, square)}${owner}${numbers}.`}
      onClose={onClose}
    >
      {mine && !isEnded(state.pool.status) && <MyEntry state={state} me={mine} />}
    </Dialog>
  );
}

const Paper = ({ pool, squares }: { pool: PoolView; squares: Squares }) => (
  <div className="flex h-[188mm] gap-8 overflow-hidden">
    <Grid
      squares={{ ...squares, live: undefined, myId: undefined }}
      className="w-[184mm] shrink-0"
    />
    <div className="min-w-0 flex-1 space-y-3 text-[9pt]">
      <p className="text-[14pt] font-bold">{pool.name}</p>
      <PeriodList pool={pool} squares={squares} />
      <p>Commitment: {squares.board.commitment}</p>
    </div>
  </div>
);

function SquaresCard({ state }: { state: PoolState }) {
  const { pool, mine, may } = state;
  const squares = readSquares(state);
  const { game, holders, digits } = squares;
  const [tapped, setTapped] = useState<number[]>([]);
  const [opened, setOpened] = useState<number>();
  const [onTelevision, setOnTelevision] = useState(false);
  const closed = useHasBegun(pool);
  const onSale = useCurrentUser() !== null && pool.joinable && !closed;
  const room = onSale ? roomForEntries(pool, mine.length) : 0;
  const chosen = tapped.filter((square) => !holders.has(square)).slice(0, room);
  if (chosen.length < tapped.length) setTapped(chosen);

  function tap(square: number) {
    if (!onSale || holders.has(square)) setOpened(square);
    else if (chosen.includes(square)) setTapped(chosen.filter((other) => other !== square));
    else if (chosen.length < room) setTapped([...chosen, square]);
    else
      toastUndecided(
        'No more squares',
        `One person may hold ${countOf(pool.entriesPerUser, 'square')}.`,
      );
  }

  const count = (
    <Badge tone="orange">
      {holders.size} of {SQUARES} taken{mine.length > 0 && `, ${mine.length} yours`}
    </Badge>
  );
  return (
    <Card title={game?.title ?? 'The Grid'} aside={count}>
      {game && (
        <p className="-mt-3 flex flex-wrap justify-between gap-x-3 text-sm text-muted">
          <span>
            {matchupName(game)}, {kickoffOf(game)}
          </span>
          {game.status !== 'scheduled' && <GameStatus game={game} locked />}
        </p>
      )}
      <div className="text-sm empty:hidden">
        <WinningNow squares={squares} />
      </div>
      <Grid squares={squares} chosen={chosen} onTap={tap} className="max-sm:-mx-3" />
      {digits && (
        <div className="text-sm">
          <PeriodList pool={pool} squares={squares} />
        </div>
      )}
      <DrawCheck poolId={pool.id} board={squares.board} />
      <div className="flex flex-wrap gap-2">
        <Button size="small" onClick={() => setOnTelevision(true)}>
          <Maximize /> Full Screen
        </Button>
        <PrintButton>
          <Paper pool={pool} squares={squares} />
        </PrintButton>
        {may.includes('edit_terms') && isInPlay(pool.status) && !closed && holders.size > 0 && (
          <CloseSales pool={pool} />
        )}
      </div>
      {opened !== undefined && (
        <SquareDialog
          state={state}
          squares={squares}
          square={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
      {onTelevision && (
        <Television pool={pool} squares={squares} onClose={() => setOnTelevision(false)} />
      )}
      {onSale && <BuyBar pool={pool} chosen={chosen} room={room} />}
    </Card>
  );
}

/** For a moment after a pool becomes squares, its board is still the old type's. */
export default function Board({ state }: { state: PoolState }) {
  return (state.board as Partial<SquaresView> | null)?.commitment && <SquaresCard state={state} />;
}

import { clsx } from 'clsx';
import { useState } from 'react';
import { digitsInWords, squareName } from '#domain/mechanics/squares/grid.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { teamColorStyle } from '#web/features/picks/team-colors.ts';
import { followArrowKey } from '#web/ui/arrow-keys.ts';
import { holderName, SHORT_PERIODS, whoHolds, type Squares } from './squares.ts';

const TEN = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

interface GridProps {
  squares: Squares;
  chosen?: readonly number[];
  /** Without this, the grid is only to be looked at. */
  onTap?: (square: number) => void;
  className?: string;
}

function lookOf({ holders, periods, live, myId }: Squares, square: number, chosen: boolean) {
  const holder = holders.get(square);
  if (chosen) return 'bg-accent font-bold text-on-accent';
  if (live?.square === square) return 'bg-green font-extrabold text-surface';
  const next =
    live?.next.some((one) => one.square === square) && 'border-dashed border-green! border-2';
  if (periods.some((period) => period.square === square))
    return clsx('bg-green-wash font-bold text-green', next);
  if (!holder) return clsx('text-muted', next);
  return clsx(
    holder.userId === myId ? 'bg-orange-wash font-bold text-orange' : 'bg-raised font-medium',
    next,
  );
}

function describe(squares: Squares, square: number) {
  const { game, digits, holders, periods, live, myId } = squares;
  return [
    squareName(square),
    game && digits && digitsInWords(game, digits, square),
    whoHolds(squares, square),
    myId && holders.get(square)?.userId === myId && 'yours',
    live?.square === square && 'winning now',
    ...periods.map((period) => period.square === square && `came up for ${period.name}`),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The text is sized by the grid's own width, so that one grid suits a phone and a television. */
function Face({ squares, square }: { squares: Squares; square: number }) {
  const holder = squares.holders.get(square);
  const won = squares.periods.flatMap(({ id, square: winner }) =>
    winner === square ? SHORT_PERIODS[id] : [],
  );
  const name = holder && holderName(holder);
  return (
    <span aria-hidden className="grid w-full min-w-0 leading-none">
      {won.length > 0 && <span className="truncate text-[0.8em]">{won.join(' ')}</span>}
      <bdi className="overflow-hidden py-px whitespace-nowrap @lg:hidden">
        {name ? Array.from(name).slice(0, 3).join('') : square}
      </bdi>
      <bdi className="line-clamp-2 py-px @max-lg:hidden">{name ?? square}</bdi>
    </span>
  );
}

function TeamBand({ team, className }: { team: string | undefined; className: string }) {
  const color = findTeam('nfl', team ?? '')?.color;
  return (
    <p
      style={color ? teamColorStyle(color) : undefined}
      className={clsx(
        'truncate rounded bg-raised text-center text-[1.1em] leading-normal font-bold print:bg-white! print:text-black!',
        className,
      )}
    >
      {team}
    </p>
  );
}

export function Grid({ squares, chosen = [], onTap, className }: GridProps) {
  const { game, digits, holders } = squares;
  // The grid is one stop for the Tab key, and the arrow keys move within it.
  const [stop, setStop] = useState(0);

  function cell(square: number) {
    const isChosen = chosen.includes(square);
    const look = clsx(
      'flex aspect-square w-full items-center overflow-hidden rounded-[0.3em] border print:border-black',
      lookOf(squares, square, isChosen),
    );
    const face = (
      <>
        <Face squares={squares} square={square} />
        <span className="sr-only">{describe(squares, square)}</span>
      </>
    );
    if (!onTap) return <div className={look}>{face}</div>;
    return (
      <button
        type="button"

        aria-pressed={digits || holders.has(square) ? undefined : isChosen}
        tabIndex={square === stop ? 0 : -1}
        className={clsx(look, 'touch-manipulation -outline-offset-1')}
        onFocus={() => setStop(square)}
        onClick={() => onTap(square)}
      >
        {face}
      </button>
    );
  }

  return (
    <div role="presentation" className={clsx('@container', className)} onKeyDown={followArrowKey}>
      <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-0.5 text-[max(0.625rem,1.75cqi)]">
        <TeamBand team={game?.awayTeam} className="col-start-2" />
        <TeamBand
          team={game?.homeTeam}
          className="col-start-1 rotate-180 [writing-mode:vertical-rl]"
        />
        <table
          aria-label="Squares"
          className="w-full table-fixed border-separate border-spacing-px text-center [&_th]:text-[1.4em] [&_:is(td,th)]:p-0"
        >
          <thead>
            <tr>
              <td aria-hidden className="w-[1.5em]" />
              {TEN.map((column) => (
                <th key={column} scope="col">
                  {digits?.awayDigits[column] ?? '?'}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TEN.map((row) => (
              <tr key={row}>
                <th scope="row">{digits?.homeDigits[row] ?? '?'}</th>
                {TEN.map((column) => (
                  <td key={column} className="relative">
                    {cell(10 * row + column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

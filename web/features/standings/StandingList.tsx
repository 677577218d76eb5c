import { useAutoAnimate } from '@formkit/auto-animate/react';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { weekName } from '#domain/pools/weeks.ts';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { useCurrentUser } from '#web/live/current-user.ts';

export const formatPoints = (score: number) =>
  `${formatNumber(score)} ${score === 1 ? 'pt' : 'pts'}`;

function Note({ row, projected }: { row: StandingView; projected: boolean }) {
  if (row.prize > 0)
    return <span className="font-semibold text-green">Won {formatSats(row.prize)}</span>;
  const out =
    row.eliminatedWeek !== null &&
    `${'movement' in row ? 'Out' : 'Eliminated'} in ${weekName(row.eliminatedWeek)}`;
  const hope =
    projected && row.projectedPrize > 0 && `On course for ${formatSats(row.projectedPrize)}`;
  return (
    <span className={out ? 'text-red' : 'text-muted'}>
      {[out, hope].filter(Boolean).join(' · ')}
    </span>
  );
}

function Movement({ places }: { places: number }) {
  const Arrow = places > 0 ? ArrowUp : ArrowDown;
  return (
    <span
      className={clsx(
        '-mx-1 flex min-w-7 items-center text-xs font-bold',
        places > 0 ? 'text-green' : 'text-red',
      )}
    >
      {places !== 0 && <Arrow aria-label={places > 0 ? 'Up' : 'Down'} />}
      {places !== 0 && formatNumber(Math.abs(places))}
    </span>
  );
}

interface StandingListProps {
  rows: (StandingView & { movement?: number })[];
  label: string;
  /** Whether to say what each row would win if the pool ended now. */
  projected?: boolean;
}

/** Rows glide to their new places, unless the device asks for less motion. */
export function StandingList({ rows, label, projected = false }: StandingListProps) {
  const [list] = useAutoAnimate({ duration: 450 });
  const myId = useCurrentUser()?.id;
  return (
    <ol ref={list} aria-label={label} className="space-y-1">
      {rows.map((row) => (
        <li
          key={row.entryId}
          className={clsx(
            'flex min-h-13 items-center gap-3 rounded-xl px-2.5 py-1.5',
            row.userId === myId ? 'bg-orange-wash' : 'bg-surface',
          )}
        >
          <span
            className={clsx(
              'grid h-8 min-w-8 shrink-0 place-items-center rounded-full px-1.5 text-sm font-bold',
              row.rank === 1 ? 'bg-accent text-on-accent' : 'bg-raised',
            )}
          >
            {formatNumber(row.rank)}
          </span>
          {row.movement !== undefined && <Movement places={row.movement} />}
          <span className="grid min-w-0 flex-1 text-xs">
            <span className="flex min-w-0 gap-1 text-base font-semibold">
              <bdi className="truncate">{row.teamName ?? row.username}</bdi>
              {row.userId === myId && (
                <span className="shrink-0 font-normal text-muted">(you)</span>
              )}
            </span>
            {row.teamName && <bdi className="truncate text-muted">{row.username}</bdi>}
            <Note row={row} projected={projected} />
          </span>
          <span className="grid shrink-0 text-right font-bold">
            {formatPoints(row.score)}
            {row.maxScore !== null && row.maxScore > row.score && (
              <span className="text-xs font-normal text-muted">
                {formatNumber(row.maxScore)} possible
              </span>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

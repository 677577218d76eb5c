import { clsx } from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { weekName } from '#domain/pools/weeks.ts';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import { countOf, formatNumber, formatPoints } from '#domain/text.ts';
import { EntryLabel, ownerBeside } from '#web/features/picks/EntrantName.tsx';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Avatar } from '../entries/Avatar.tsx';

/** `level` is true if another row has the same score, so that a guess may have parted them. */
function Note({
  row,
  projected,
  level,
}: {
  row: StandingView;
  projected: boolean;
  level: boolean;
}) {
  const miss = level ? row.tiebreakerMiss : undefined;
  const won = row.prize > 0 && `Won ${formatSats(row.prize)}`;
  const out =
    !won &&
    row.eliminatedWeek !== null &&
    `${'movement' in row ? 'Out' : 'Eliminated'} in ${weekName(row.eliminatedWeek)}`;
  const lives = row.livesLeft ? `${countOf(row.livesLeft, 'life', 'lives')} left` : false;
  const onCourseFor =
    projected &&
    row.projectedPrize > 0 &&
    `Projected: ${formatSats(row.projectedPrize)}${won ? ' more' : ''}`;
  return (
    <span className={clsx('@xl:shrink-0', out ? 'text-red' : 'text-green', won && 'font-semibold')}>
      {[won, out, lives, onCourseFor].filter(Boolean).join(' · ')}
      {miss !== undefined && (
        <span className="font-normal text-muted">
          {' '}
          {miss === 0 ? 'Exact guess' : `Guess off by ${formatNumber(miss)}`}
        </span>
      )}
    </span>
  );
}

function Movement({ places }: { places: number }) {
  const Arrow = places > 0 ? ChevronUp : ChevronDown;
  return (
    <span
      className={clsx('flex items-center text-[0.6875rem]', places > 0 ? 'text-green' : 'text-red')}
    >
      <Arrow aria-label={places > 0 ? 'Up' : 'Down'} strokeWidth={3} />
      {formatNumber(Math.abs(places))}
    </span>
  );
}

interface StandingListProps {
  rows: (StandingView & { movement?: number })[];
  label: string;
  /** Each row says what it would win if the pool ended now, if this is true. */
  projected?: boolean;
  /** Each row's bar is drawn against this top score. */
  best?: number;
}

/** The library loads late, since the first draw needs none. It honours a wish for less motion. */
function animateReordering(list: HTMLOListElement) {
  const loading = import('@formkit/auto-animate').then(
    ({ default: autoAnimate }) => autoAnimate(list, { duration: 450 }),
    () => undefined,
  );
  return () => void loading.then((controller) => controller?.destroy?.());
}

export function StandingList({ rows, label, projected = false, best = 0 }: StandingListProps) {
  const myId = useCurrentUser()?.id;
  const rankWidth = `${Math.max(2.5, formatNumber(rows.at(-1)?.rank ?? 1).length)}ch`;
  return (
    <ol ref={animateReordering} aria-label={label} className="@container -mx-2">
      {rows.map((row) => (
        <li
          key={row.entryId}
          className={clsx(
            'flex min-h-10 items-center gap-2 rounded-xl px-2 py-1',
            row.userId === myId ? 'bg-orange-wash' : 'bg-surface',
          )}
        >
          <span
            style={{ minWidth: rankWidth }}
            className="grid shrink-0 justify-items-center text-sm leading-none font-bold"
          >
            <span className={row.rank === 1 ? 'text-orange' : 'text-muted'}>
              {formatNumber(row.rank)}
            </span>
            {row.movement ? <Movement places={row.movement} /> : null}
          </span>
          <Avatar username={row.username} />
          <span className="grid min-w-0 flex-1 items-baseline gap-x-3 text-xs @xl:flex">
            <span className="flex min-w-0 gap-1 text-[0.9375rem] leading-5 font-semibold">
              <EntryLabel entry={row} />
              {row.userId === myId && (
                <span className="shrink-0 font-normal text-muted">(you)</span>
              )}
            </span>
            {ownerBeside(row) && (
              <bdi className="shrink-0 truncate text-muted @xl:max-w-32">{row.username}</bdi>
            )}
            <Note
              row={row}
              projected={projected}
              level={rows.some((other) => other !== row && other.score === row.score)}
            />
          </span>
          {best > 0 && (
            <span className="h-1.5 w-1/5 shrink-0 overflow-hidden rounded-full bg-line @max-xl:hidden">
              <span
                style={{ width: `${Math.max(0, (100 * row.score) / best)}%` }}
                className={clsx(
                  'block h-full rounded-full transition-[width] duration-500',
                  row.rank === 1 || row.userId === myId ? 'bg-accent' : 'bg-edge',
                )}
              />
            </span>
          )}
          <span className="grid shrink-0 text-right leading-5 font-bold @xl:min-w-22">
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

type Rows = StandingListProps['rows'];

/** Shows those of my entries that are not among the rows above. */
export function MineElsewhere({
  mine,
  shown,
  ...look
}: { mine: Rows; shown: Rows } & Pick<StandingListProps, 'projected' | 'best'>) {
  const rows = mine.filter(({ entryId }) => shown.every((row) => row.entryId !== entryId));
  if (rows.length === 0) return null;
  return (
    <div className="border-t pt-3">
      <StandingList
        label="Your standing"
        rows={rows.toSorted((a, b) => a.rank - b.rank)}
        {...look}
      />
    </div>
  );
}

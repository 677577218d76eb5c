import { Suspense } from 'react';
import { Link } from '@tanstack/react-router';
import { Check } from 'lucide-react';
import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import { countOf, ordinal } from '#domain/text.ts';
import { EntryLabel } from '#web/features/picks/EntrantName.tsx';
import { useUnpicked } from '#web/features/picks/use-unpicked.ts';
import { viewEntry, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';

interface StatusProps {
  pool: PoolView;
  row: StandingView;
  unpicked: ReturnType<typeof useUnpicked>;
}

const Eliminated = () => <Badge tone="red">Eliminated</Badge>;

function Status({ pool, row, unpicked }: StatusProps) {
  const data = unpicked.of(row.entryId);
  const { WhenOut = Eliminated } = screensOf(pool);
  if (row.eliminated)
    return (
      <Suspense>
        <WhenOut pool={pool} row={row} />
      </Suspense>
    );
  if (unpicked.error) return <Badge tone="yellow">Could not check your picks</Badge>;
  if (!data) return null;
  if (data.weeks.length === 0) return <Badge>Nothing to pick now</Badge>;
  const weeks = data.weeks.length === 1 ? `${data.weeks[0]}: ` : '';
  if (data.count === 0 && !data.tiebreaker)
    return (
      <Badge tone="green">
        <Check /> {weeks}picks are in
      </Badge>
    );
  return (
    <Badge tone="orange">
      {weeks}
      {data.count > 0 ? `${countOf(data.count, 'pick')} to make` : 'tiebreaker to guess'}
    </Badge>
  );
}

/** Counts down to the first lock that would find a pick of mine missing. */
function MyLock({
  followed: { pool, mine },
  unpicked,
}: { followed: PoolState } & Pick<StatusProps, 'unpicked'>) {
  const [locksAt] = mine.flatMap(({ entryId }) => unpicked.of(entryId)?.locksAt ?? []).toSorted();
  if (!locksAt) return null;
  return (
    <Link
      to="/pools/$id"
      params={{ id: pool.id }}
      hash="picks"
      className="relative z-1 ml-auto py-1 text-muted underline"
    >
      Pick within{' '}
      <span className="font-semibold text-ink">
        <Countdown to={locksAt} />
      </span>
    </Link>
  );
}

/** Someone with several entries gets a line for each, which opens the pool at that entry. */
export function PicksToMake({ followed }: { followed: PoolState }) {
  const { pool, mine, me } = followed;
  const unpicked = useUnpicked(followed);
  const lock = <MyLock followed={followed} unpicked={unpicked} />;
  if (mine.length < 2)
    return (
      me && (
        <>
          <Status pool={pool} row={me} unpicked={unpicked} />
          {lock}
        </>
      )
    );
  return (
    <>
      <ul
        aria-label="Your entries"
        className="relative z-1 max-h-48 w-full divide-y overflow-y-auto"
      >
        {mine.map((row) => (
          <li key={row.entryId}>
            <Link
              to="/pools/$id"
              params={{ id: pool.id }}
              hash="picks"
              className="flex min-h-9 items-center gap-2 -outline-offset-2"
              onClick={() => viewEntry(pool.id, row.entryId)}
            >
              <EntryLabel entry={row} />
              <span className="mr-auto shrink-0 text-muted">
                {!row.eliminated && row.score !== 0 && ordinal(row.rank)}
              </span>
              <Status pool={pool} row={row} unpicked={unpicked} />
            </Link>
          </li>
        ))}
      </ul>
      {lock}
    </>
  );
}

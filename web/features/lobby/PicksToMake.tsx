import { Link } from '@tanstack/react-router';
import { Check } from 'lucide-react';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import { countOf, ordinal } from '#domain/text.ts';
import { EntryLabel } from '#web/features/picks/EntrantName.tsx';
import { useUnpicked } from '#web/features/picks/use-unpicked.ts';
import { viewEntry, type PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';

interface StatusProps {
  row: StandingView;
  unpicked: ReturnType<typeof useUnpicked>;
}

function Status({ row, unpicked }: StatusProps) {
  const data = unpicked.of(row.entryId);
  if (row.eliminated) return <Badge tone="red">Eliminated</Badge>;
  if (unpicked.error) return <Badge tone="yellow">Could not check your picks</Badge>;
  if (!data) return null;
  if (data.weeks.length === 0) return <Badge>Nothing to pick now</Badge>;
  const weeks = data.weeks.length === 1 ? `${data.weeks[0]}: ` : '';
  return data.count > 0 ? (
    <Badge tone="orange">
      {weeks}
      {countOf(data.count, 'pick')} to make
    </Badge>
  ) : (
    <Badge tone="green">
      <Check /> {weeks}picks are in
    </Badge>
  );
}

/** Someone with several entries gets a line for each, which opens the pool at that entry. */
export function PicksToMake({ followed }: { followed: PoolState }) {
  const { pool, mine, me } = followed;
  const unpicked = useUnpicked(followed);
  if (mine.length < 2) return me && <Status row={me} unpicked={unpicked} />;
  return (
    <ul aria-label="Your entries" className="relative z-1 max-h-48 w-full divide-y overflow-y-auto">
      {mine.map((row) => (
        <li key={row.entryId}>
          <Link
            to="/pools/$id"
            params={{ id: pool.id }}
            className="flex min-h-9 items-center gap-2 -outline-offset-2"
            onClick={() => viewEntry(pool.id, row.entryId)}
          >
            <EntryLabel entry={row} />
            <span className="mr-auto shrink-0 text-muted">
              {!row.eliminated && row.score !== 0 && ordinal(row.rank)}
            </span>
            <Status row={row} unpicked={unpicked} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

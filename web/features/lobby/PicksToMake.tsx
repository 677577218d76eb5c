import { Check } from 'lucide-react';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { useAccount, useSheetUpdates, type PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Badge } from '#web/ui/Badge.tsx';

/** Scores and new entrants are left out, because they do not change what can be picked. */
const whatIsOpen = ({ pool, games, board }: PoolState) => [
  pool.nextLockAt,
  pool.lastWeek,
  games.map(({ id, week, locksAt, spread }) => [id, week, locksAt, spread]),
  board,
];

/** The server does the counting, so that Home need not load any pool type's rules. */
export function PicksToMake({ followed }: { followed: PoolState }) {
  const { id } = followed.pool;
  const sheetVersion = useSheetUpdates(followed)?.version;
  const version = JSON.stringify([useAccount().epoch, sheetVersion, whatIsOpen(followed)]);
  const { data, error } = useLoad(id, version, () =>
    api('GET /api/pools/:id/unpicked', { params: { id } }),
  );
  if (error) return <Badge tone="yellow">Could not check your picks</Badge>;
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

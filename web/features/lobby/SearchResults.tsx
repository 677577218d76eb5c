import { SearchX } from 'lucide-react';
import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { useLobby } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { isListed, keepInLobby } from './listed.ts';
import { PoolGrid } from './PoolCard.tsx';

const PAGE = 60;
const MOST_FOUND = 960;

interface SearchResultsProps {
  query: Record<string, string>;
  onClear: () => void;
}

export function SearchResults({ query, onClear }: SearchResultsProps) {
  const { state: lobby, epoch } = useLobby();
  const [limit, setLimit] = useState(PAGE);
  const load = useLoad('search', `${epoch} ${limit}`, async () => {
    const found = await api('GET /api/pools', { query: { ...query, limit } });
    keepInLobby(found.pools);
    return found;
  });
  if (!load.data || !lobby) return <Awaiting load={load}>Searching...</Awaiting>;

  const cards = new Map(lobby.pools.map((pool) => [pool.id, pool]));
  const liveCard = (pool: PoolView) => (isListed(pool) ? (cards.get(pool.id) ?? []) : pool);
  const pools = load.data.pools.flatMap(liveCard);
  const more = load.data.nextCursor !== null;
  return (
    <>
      <h2 className="sr-only">Search results</h2>
      <div className="flex items-center justify-between gap-2">
        <output className="text-sm text-muted">
          {more && 'The newest '}
          {countOf(pools.length, 'pool')} found
        </output>
        <Button size="small" onClick={onClear}>
          Clear search
        </Button>
      </div>
      {pools.length === 0 && (
        <Empty icon={SearchX} title="No pools match">
          Try fewer words or filters.
        </Empty>
      )}
      <PoolGrid pools={pools} />
      {more && limit < MOST_FOUND && (
        <Button className="w-full" onClick={() => setLimit(limit * 2)}>
          Show older pools
        </Button>
      )}
    </>
  );
}

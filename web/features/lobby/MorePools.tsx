import { api } from '#web/live/api.ts';
import { amendStream } from '#web/live/connection.ts';
import { useLobby } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { useAction } from '#web/ui/toast.ts';
import { keepInLobby } from './listed.ts';

/** The lobby's snapshot holds only its first page, so older pools are read over HTTP. */
export function MorePools() {
  const cursor = useLobby().state?.nextCursor;
  const { busy, run } = useAction('Error', 'Could not load more pools.');
  if (!cursor) return null;

  const loadMore = async () => {
    const { pools, nextCursor } = await api('GET /api/pools', { query: { cursor } });
    keepInLobby(pools);
    amendStream<'lobby'>('lobby', () => ({ nextCursor }));
  };
  return (
    <Button className="w-full" busy={busy && 'Loading pools...'} onClick={() => run(loadMore)}>
      Show older pools
    </Button>
  );
}

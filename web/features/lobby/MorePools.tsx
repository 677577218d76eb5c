import { api } from '#web/live/api.ts';
import { amend } from '#web/live/connection.ts';
import { useLobby } from '#web/live/hooks.ts';
import { mergeCards } from '#web/live/reducers.ts';
import { Button } from '#web/ui/Button.tsx';
import { useAction } from '#web/ui/toast.ts';

/** The lobby's snapshot is its first page. Older cards join it here, and stay live like the rest. */
export function MorePools() {
  const cursor = useLobby().state?.nextCursor;
  const { busy, run } = useAction('Error', 'Could not load more pools.');
  if (!cursor) return null;

  const loadMore = async () => {
    const { pools, nextCursor } = await api('GET /api/pools', { query: { cursor } });
    const listed = pools.filter(
      ({ visibility, status }) => visibility === 'public' && status !== 'awaiting_funding',
    );
    amend<'lobby'>('lobby', (state) => ({ pools: mergeCards(state.pools, listed), nextCursor }));
  };
  return (
    <Button className="w-full" busy={busy && 'Loading pools...'} onClick={() => run(loadMore)}>
      Show older pools
    </Button>
  );
}

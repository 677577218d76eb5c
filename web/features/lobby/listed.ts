import type { PoolView } from '#domain/protocol/pool-views.ts';
import { amendStream } from '#web/live/connection.ts';
import { mergeCards } from '#web/live/reducers.ts';

export const isListed = ({ visibility, status }: PoolView) =>
  visibility === 'public' && status !== 'awaiting_funding';

/** Cards that were read over HTTP join the lobby's, and stay live like the rest. */
export const keepInLobby = (pools: PoolView[]) =>
  amendStream<'lobby'>('lobby', (state) => ({
    pools: mergeCards(state.pools, pools.filter(isListed)),
  }));

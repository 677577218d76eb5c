import { useMemo, useState } from 'react';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { api } from './api.ts';
import { useStream } from './connection.ts';
import { currentUserStore, useCurrentUser } from './current-user.ts';
import type { StreamState } from './reducers.ts';
import { withUpdates } from './sheet-updates.ts';
import { useLoad } from './use-load.ts';

/** `me` and `liveMe` are the rows of the entry that is being viewed, out of all that are `mine`. */
export type PoolState = NonNullable<ReturnType<typeof useViewedEntry>>;

export const useLobby = () => useStream<'lobby'>('lobby');

/** Only this decides which of my entries a pool's screens show. It is the first that I joined. */
function useViewedEntry(state: StreamState<'pool'> | undefined) {
  const signedIn = currentUserStore(({ user }) => user !== null);
  return useMemo(() => {
    if (!state) return undefined;
    // The stream may still hold the entries and rights of someone who has just logged out.
    const me = (signedIn && state.mine[0]) || null;
    const liveMe = state.liveMine.find(({ entryId }) => entryId === me?.entryId) ?? null;
    return { ...state, me, liveMe, may: signedIn ? state.may : [] };
  }, [state, signedIn]);
}

export function usePool(id: string | undefined) {
  const stream = useStream<'pool'>(id ? `pool:${id}` : undefined);
  return { ...stream, state: useViewedEntry(stream.state) };
}

export const useMembers = (poolId: string) => useStream<'members'>(`members:${poolId}`);

export function useAccount() {
  const user = useCurrentUser();
  return useStream<'user'>(user ? `user:${user.id}` : undefined);
}

export const useHasEntered = (poolId: string) =>
  useAccount().state?.entries.some((entry) => entry.poolId === poolId) ?? false;

export function useSheetUpdates({ me }: PoolState) {
  const sheets = useAccount().state?.sheets;
  return me ? sheets?.[me.entryId] : undefined;
}

/** The sheet is fetched once for each connection, and then kept up by `entry:updated`. */
export function useSheet<Pick extends PickView>(state: PoolState) {
  const load = useLoad(`${state.me?.entryId}`, useAccount().epoch, () =>
    api('GET /api/pools/:id/sheet', { params: { id: state.pool.id } }),
  );
  const received = useSheetUpdates(state);
  const merged = useMemo(() => withUpdates(load.data, received), [load.data, received]);
  // A reconnection forgets the updates before the sheet is fetched again, and must not undo them.
  const [newest, setNewest] = useState(merged);
  const isBehind =
    merged?.entryId === newest?.entryId && (merged?.version ?? 0) < (newest?.version ?? 0);
  if (merged !== newest && !isBehind) setNewest(merged);
  return { ...load, data: (isBehind ? newest : merged) as SheetView<Pick> | undefined };
}

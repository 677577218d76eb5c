import { useMemo, useState } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { api } from './api.ts';
import { useStream } from './connection.ts';
import { currentUserStore, useCurrentUser } from './current-user.ts';
import { useChosenZone } from './reader-zone.ts';
import type { StreamState } from './reducers.ts';
import { withUpdates } from './sheet-updates.ts';
import { useLoad } from './use-load.ts';

/** `me` and `liveMe` are the rows of the entry that is being viewed, out of all that are `mine`. */
export type PoolState = NonNullable<ReturnType<typeof useViewedEntry>>;

export const useLobby = () => useStream<'lobby'>('lobby');

/** Each tab remembers the entry that it is showing in each pool, by the pool's id. */
const viewedEntries = create<Record<string, string>>()(
  persist(() => ({}), { name: 'viewedEntries', storage: createJSONStorage(() => sessionStorage) }),
);

export const viewEntry = (poolId: string, entryId: string) =>
  viewedEntries.setState({ [poolId]: entryId });

/** Only this decides which of my entries a pool's screens show: the one chosen, or else my first. */
function useViewedEntry(state: StreamState<'pool'> | undefined) {
  const chosen = viewedEntries((byPool) => state && byPool[state.pool.id]);
  const signedIn = currentUserStore(({ user }) => user !== null);
  return useMemo(() => {
    if (!state) return undefined;
    // The stream may still hold the entries and rights of someone who has just logged out.
    const mine = signedIn ? state.mine : [];
    const me = mine.find(({ entryId }) => entryId === chosen) ?? mine[0] ?? null;
    const liveMe = state.liveMine.find(({ entryId }) => entryId === me?.entryId) ?? null;
    return { ...state, mine, me, liveMe, may: signedIn ? state.may : [] };
  }, [state, signedIn, chosen]);
}

export function usePool(id: string | undefined) {
  useChosenZone();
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
    api('GET /api/pools/:id/sheet', {
      params: { id: state.pool.id },
      query: { entryId: state.me?.entryId },
    }),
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

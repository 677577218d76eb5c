import { useMemo, useState } from 'react';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { api } from './api.ts';
import { useStream } from './connection.ts';
import { useCurrentUser } from './current-user.ts';
import type { StreamState } from './reducers.ts';
import { withUpdates } from './sheet-updates.ts';
import { useLoad } from './use-load.ts';

export type PoolState = StreamState<'pool'>;

export const useLobby = () => useStream<'lobby'>('lobby');

export const usePool = (id: string | undefined) => useStream<'pool'>(id ? `pool:${id}` : undefined);

export const useMembers = (poolId: string) => useStream<'members'>(`members:${poolId}`);

export function useAccount() {
  const user = useCurrentUser();
  return useStream<'user'>(user ? `user:${user.id}` : undefined);
}

export const useHasEntered = (poolId: string) =>
  useAccount().state?.poolIds.includes(poolId) ?? false;

/** The sheet is fetched once for each connection, and then kept up by `entry:updated`. */
export function useSheet<Pick extends PickView>(poolId: string) {
  const { state, epoch } = useAccount();
  const load = useLoad(poolId, epoch, () =>
    api('GET /api/pools/:id/sheet', { params: { id: poolId } }),
  );
  const received = state?.sheets?.[poolId];
  const merged = useMemo(() => withUpdates(load.data, received), [load.data, received]);
  // A reconnection forgets the updates before the sheet is fetched again, and must not undo them.
  const [newest, setNewest] = useState(merged);
  const isBehind =
    merged?.entryId === newest?.entryId && (merged?.version ?? 0) < (newest?.version ?? 0);
  if (merged !== newest && !isBehind) setNewest(merged);
  return { ...load, data: (isBehind ? newest : merged) as SheetView<Pick> | undefined };
}

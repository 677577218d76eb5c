import { useMemo } from 'react';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { api } from './api.ts';
import { amend, useStream } from './connection.ts';
import { currentUserStore, useCurrentUser } from './current-user.ts';
import type { StreamState } from './reducers.ts';
import { upToDate, withSheet } from './sheet-news.ts';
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

export async function saveSheet(poolId: string, body: Record<string, unknown>) {
  const { saved, locked, ...sheet } = await api('PUT /api/pools/:id/sheet', {
    params: { id: poolId },
    body,
  });
  // The answer may come before its event, or while the socket is down.
  amend<'user'>(`user:${currentUserStore.getState().user?.id}`, ({ sheets }) => ({
    sheets: withSheet(sheets, sheet),
  }));
  return { saved, locked };
}

/** My picks: fetched once for each connection, then kept up by `entry:updated`. */
export function useSheet<Pick extends PickView>(poolId: string) {
  const { state, epoch } = useAccount();
  const load = useLoad(poolId, epoch, () =>
    api('GET /api/pools/:id/sheet', { params: { id: poolId } }),
  );
  const news = state?.sheets?.[poolId];
  const data = useMemo(() => upToDate(load.data, news), [load.data, news]);
  return { ...load, data: data as SheetView<Pick> | undefined };
}

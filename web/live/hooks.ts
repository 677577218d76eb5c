import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { api } from './api.ts';
import { amend, useStream } from './connection.ts';
import { currentUserStore, useCurrentUser } from './current-user.ts';
import type { StreamState } from './reducers.ts';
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

/** Keeps a sheet from an HTTP answer, unless the stream has already brought a newer one. */
function keepSheet(sheet: SheetView) {
  amend<'user'>(`user:${currentUserStore.getState().user?.id}`, ({ sheets }) =>
    sheet.version >= (sheets?.[sheet.poolId]?.version ?? 0)
      ? { sheets: { ...sheets, [sheet.poolId]: sheet } }
      : {},
  );
}

export async function saveSheet(poolId: string, body: Record<string, unknown>) {
  const { saved, locked, ...sheet } = await api('PUT /api/pools/:id/sheet', {
    params: { id: poolId },
    body,
  });
  keepSheet(sheet);
  return { saved, locked };
}

/** My picks: fetched once for each connection, then kept up by `entry:updated`. */
export function useSheet<Pick extends PickView>(poolId: string) {
  const { state, epoch } = useAccount();
  const load = useLoad(poolId, epoch, () =>
    api('GET /api/pools/:id/sheet', { params: { id: poolId } }),
  );
  const streamed = state?.sheets?.[poolId];
  const newest = streamed && streamed.version >= (load.data?.version ?? 0) ? streamed : load.data;
  return { ...load, data: newest as SheetView<Pick> | undefined };
}

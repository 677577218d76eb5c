import { api } from '#web/live/api.ts';
import { useAccount, type PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';

/** Scores and new entrants are left out, because they do not change what can be picked. */
const whatIsOpen = ({ pool, games, board }: PoolState) => [
  pool.nextLockAt,
  pool.lastWeek,
  games.map(({ id, week, locksAt, spread }) => [id, week, locksAt, spread]),
  board,
];

/** The server counts what each of my entries has yet to pick, so no pool type's rules are needed. */
export function useUnpicked(state: PoolState) {
  const { id } = state.pool;
  const account = useAccount();
  const sheets = state.mine.map(({ entryId, eliminated }) => [
    entryId,
    eliminated,
    account.state?.sheets?.[entryId]?.version,
  ]);
  const version = JSON.stringify([account.epoch, sheets, whatIsOpen(state)]);
  const { data, error } = useLoad(id, version, () =>
    api('GET /api/pools/:id/unpicked', { params: { id } }),
  );
  return { error, of: (entryId: string) => data?.entries.find((one) => one.entryId === entryId) };
}

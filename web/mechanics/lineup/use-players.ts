import { useMemo } from 'react';
import type { Player } from '#domain/mechanics/lineup/players.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { boardIn } from './board.ts';

export function usePlayers(state: PoolState) {
  const load = useLoad('players', boardIn(state).rosterVersion, () => api('GET /api/nfl-players'));
  const data = useMemo(() => {
    if (!load.data) return undefined;
    const starters = new Set(load.data.likelyStarters);
    return new Map<string, Player>(
      load.data.players.map((player) => [
        player.id,
        { ...player, likelyStarter: starters.has(player.id) },
      ]),
    );
  }, [load.data]);
  return { ...load, data };
}

/** Every result changes the leaderboard's version, so that is when these are read again. */
export function useStatistics({ pool, leaderboard }: PoolState, week: string) {
  const load = useLoad(`${pool.id} ${week}`, leaderboard.version, async () =>
    week
      ? api('GET /api/pools/:id/statistics', { params: { id: pool.id }, query: { week } })
      : undefined,
  );
  return load.data ?? { statistics: {}, playedIn: {} };
}

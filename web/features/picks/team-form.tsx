import { createContext, type ReactNode, use, useMemo } from 'react';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Loading } from '#web/ui/states.tsx';

const LATEST = 5;

const ResultsByTeam = createContext<ReadonlyMap<string, string>>(new Map());

/** The picks wait for the teams' results, or each button would grow under a finger. */
export function WithTeamForm({
  state: { pool, games },
  children,
}: {
  state: PoolState;
  children: ReactNode;
}) {
  const version = `${games.length} ${games.filter(({ outcome }) => outcome).length}`;
  const { data, error } = useLoad(pool.id, version, () =>
    api('GET /api/pools/:id/team-form', { params: { id: pool.id } }),
  );
  const byTeam = useMemo(
    () => new Map(data?.teams.map(({ team, results }) => [team, results])),
    [data],
  );
  if (!data && !error) return <Loading>Loading picks...</Loading>;
  return <ResultsByTeam value={byTeam}>{children}</ResultsByTeam>;
}

/** Gives a team's record and its latest results, as in "7-3 · WWLWW", if the site has any. */
export function useTeamForm(team: string) {
  const results = use(ResultsByTeam).get(team);
  if (!results) return undefined;
  const [won, lost, drawn] = ['W', 'L', 'D'].map((letter) => results.split(letter).length - 1);
  const record = drawn ? `${won}W ${drawn}D ${lost}L` : `${won}-${lost}`;
  return `${record} · ${results.slice(-LATEST)}`;
}

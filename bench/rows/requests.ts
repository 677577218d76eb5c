import { openSockets, rateOf, request, requestJson } from '../support/clients.ts';
import { byTurns } from '../support/statistics.ts';

const ROUNDS = 3;

export async function reads({ site, bare, players, pool, rows }) {
  const path = `${pool.path}/leaderboard`;
  const { entries } = await requestJson(site, 'GET', `${path}?limit=1000`, players[0]);
  await rows(
    `create table bare_standings as select $1::uuid as pool_id, * from jsonb_to_recordset($2) as (
      rank int, "entryId" uuid, "userId" uuid, username text, "teamName" text, score int,
      eliminated boolean, "projectedPrize" int, prize int)`,
    pool.id,
    JSON.stringify(entries),
  );
  await rows('create index on bare_standings (pool_id, rank)');
  await rows('analyze bare_standings');
  const from = (server, address) => () =>
    rateOf((sent) => request(server, 'GET', address, players[sent % 2000]));
  const rates = await byTurns(ROUNDS, from(site, path), from(bare, `/leaderboard/${pool.id}`));
  return [{ work: 'Signed-in leaderboard reads', unit: '/s', atLeast: 1, ...rates }];
}

export async function sheetsOf({ site, bare, players, pool }, weekNumber, more = '') {
  const week = pool.games.slice((weekNumber - 1) * 16, weekNumber * 16);
  const saves = new Map();
  /** Every save changes all 16 of that entrant's picks. */
  function nextSheet(entrant) {
    saves.set(entrant, (saves.get(entrant) ?? 0) + 1);
    const sideOf = (game) => ((saves.get(entrant) + game + entrant) % 2 ? 'home' : 'away');
    return { picks: week.map(({ id }, game) => ({ gameId: id, pick: sideOf(game) })) };
  }
  const to = (server, pathOf) => () =>
    rateOf((sent) => {
      const at = sent % 2000;
      return request(server, 'PUT', pathOf(at), players[at], nextSheet(at));
    });
  const rates = await byTurns(
    ROUNDS,
    to(site, () => `${pool.path}/sheet`),
    to(bare, (at) => `/sheet/${pool.entryIds[at]}`),
  );
  return {
    work: `16-game sheets saved, week ${weekNumber}${more}`,
    unit: '/s',
    atLeast: 0.5,
    ...rates,
  };
}

export async function sheets(world) {
  const alone = await sheetsOf(world, 1);
  const savers = world.players.slice(0, 2000);
  const sockets = await openSockets(world.site, savers, ({ id }) => [`user:${id}`]);
  const echoed = await sheetsOf(world, 1, ", each sent on to its saver's socket");
  for (const socket of sockets) socket.close();
  return [alone, echoed];
}

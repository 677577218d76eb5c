import { now } from '../support/child.ts';
import { openSocket, request } from '../support/clients.ts';
import { byTurns } from '../support/statistics.ts';
import { openWorld } from '../support/world.ts';

const POOLS_SHOWN = 6;

async function siteWith(postgres, poolCount) {
  const world = await openWorld(postgres, 1);
  const { site, admin, rows, players } = world;
  const shown = [];
  while (shown.length < POOLS_SHOWN) shown.push(await world.createPool(1, { entryFee: 1000 }));
  await rows(
    `insert into pools select (jsonb_populate_record(p, jsonb_build_object(
      'id', gen_random_uuid(), 'position', 1000 + n, 'invite_code', null))).*
    from pools p, generate_series(1, $2) n where id = $1`,
    shown[0].id,
    poolCount - POOLS_SHOWN,
  );
  await rows('vacuum analyze');

  /** What the two pages ask for, just after a change, so that the lobby is never from a cache. */
  async function visit(round) {
    await request(site, 'PUT', shown[0].path, admin, { name: `Sunday ${round}` });
    const start = now();
    const [socket] = await Promise.all([
      openSocket(site, players[0], ['lobby', `user:${players[0].id}`]),
      request(site, 'GET', '/api/my-pools', players[0]),
    ]);
    await Promise.all(shown.map(({ id }) => socket.subscribe(`pool:${id}`)));
    const time = now() - start;
    socket.close();
    return time;
  }
  return { visit, stop: world.stop };
}

export async function lobby({ postgres }) {
  const [large, small] = [await siteWith(postgres, 10_000), await siteWith(postgres, 100)];
  const times = await byTurns(61, large.visit, small.visit);
  await Promise.all([large.stop(), small.stop()]);
  return [
    { work: 'Home and Leaderboard, 10,000 pools against 100', unit: 'ms', atMost: 1.5, ...times },
  ];
}

import { setTimeout as sleep } from 'node:timers/promises';
import { now, startChild } from '../support/child.ts';
import { openSockets, requestJson } from '../support/clients.ts';
import { byTurns, percentile } from '../support/statistics.ts';
import { homeWins } from './results.ts';

const closeAll = (...groups) => groups.flat().forEach((socket) => socket.close());

/** Resolves with the moment at which the last of the sockets has had that event. */
const allReceive = (sockets, wanted, keep = () => {}) =>
  new Promise((resolve) => {
    let left = sockets.length;
    for (const socket of sockets) {
      socket.onEvent = (event, data) => {
        if (socket === sockets[0]) keep(data);
        if (event === wanted && --left === 0) resolve(now());
      };
    }
  });

/** Every socket is an entrant's, so a change ends with their own row. */
export async function fanOut(world) {
  const { site, bare, pool, players } = world;
  await world.fillPicks(pool.games.slice(16, 32));
  const stream = `pool:${pool.id}`;
  const watching = (server) => openSockets(server, players.slice(0, 5000), () => [stream]);
  const [ours, theirs] = [await watching(site), await watching(bare)];
  let events;
  const times = await byTurns(
    7,
    async (round) => {
      events = [];
      const keep = (data) => events.push(JSON.parse(data.toString().slice(2)));
      const arrived = allReceive(ours, 'standing:updated', keep);
      await homeWins(world, [pool.games[16 + round]]);
      const time = (await arrived) - (await site.ask('committedAt'));
      await site.ask('drain');
      await sleep(500);
      return time;
    },
    async () => {
      const arrived = allReceive(theirs, 'standing:updated');
      const startedAt = await bare.ask('broadcast', { stream, events });
      const time = (await arrived) - startedAt;
      await sleep(500);
      return time;
    },
  );
  closeAll(ours, theirs);
  return [{ work: 'A leaderboard change to 5,000 sockets', unit: 'ms', atMost: 1.25, ...times }];
}

/** The same 2,500 people watch on the server that takes each result, and then on a second one. */
export async function twoServers(world) {
  const { site, env, pool, players } = world;
  const games = pool.games.slice(32, 48);
  await world.fillPicks(games);
  const other = await startChild('site', env);
  const seenOn = (server, first) => async (round) => {
    const sockets = await openSockets(server, players.slice(0, 2500), () => [`pool:${pool.id}`]);
    const [arrived, start] = [allReceive(sockets, 'standing:updated'), now()];
    await homeWins(world, [games[2 * round + first]]);
    const time = (await arrived) - start;
    await site.ask('drain');
    closeAll(sockets);
    await sleep(500);
    return time;
  };
  const times = await byTurns(6, seenOn(other, 0), seenOn(site, 1));
  await other.stop();
  const work = 'A result to 2,500 sockets on another server, against on the same one';
  return [{ work, unit: 'ms', atMost: 1.25, ...times }];
}

/** On new processes. Each socket follows its own account and the pool, as a browser does. */
export async function memory({ env, pool, players }) {
  async function kilobytesEach(name) {
    const server = await startChild(name, env);
    const connect = (who) =>
      openSockets(server, who, ({ id }) => [`user:${id}`, `pool:${pool.id}`]);
    const first = await connect(players.slice(0, 200));
    const before = await server.ask('memory');
    const rest = await connect(players.slice(200));
    const grown = (await server.ask('memory')) - before;
    await server.stop();
    closeAll(first, rest);
    return grown / rest.length / 1000;
  }
  const sizes = { ours: await kilobytesEach('site'), baseline: await kilobytesEach('bare') };
  return [{ work: 'Memory for each of 10,000 sockets', unit: 'kB', atMost: 1.5, ...sizes }];
}

const [ROUNDS, PAYMENTS] = [5, 100];

/** One at a time, 20 a second. `what` is each payer's invoice. */
async function slowest(server, payers, what) {
  const sockets = await openSockets(server, payers, ({ id }) => [`user:${id}`]);
  const delays = [];
  for (const [at, socket] of sockets.entries()) {
    const heard = allReceive([socket], 'payment:settled');
    delays.push(
      server.ask('settle', what[at]).then(async (settledAt) => (await heard) - settledAt),
    );
    await sleep(50);
  }
  const all = await Promise.all(delays);
  closeAll(sockets);
  return percentile(all, 0.99);
}

export async function payments({ site, bare, players, createPool, rows }) {
  const pool = await createPool(1, { entryFee: 1000 });
  const payers = players.slice(0, (ROUNDS + 1) * PAYMENTS);
  await rows('create table bare_payments (user_id uuid not null)');
  const orders = {
    'A deposit': { type: 'deposit', amount: 1000 },
    'An entry fee': { type: 'entry_fee', poolId: pool.id },
  };
  const measured = [];
  for (const [name, order] of Object.entries(orders)) {
    const invoices = [];
    for (const payer of payers) {
      invoices.push(
        (await requestJson(site, 'POST', '/api/payments/lightning', payer, order)).invoice,
      );
    }
    const inRound = (server, what) => (round) => {
      const part = (all) => all.slice(round * PAYMENTS, (round + 1) * PAYMENTS);
      return slowest(server, part(payers), part(what));
    };
    const userIds = payers.map(({ id }) => id);
    const times = await byTurns(ROUNDS, inRound(site, invoices), inRound(bare, userIds));
    const work = `${name}, settled to the payer's socket, p99`;
    measured.push({ work, unit: 'ms', atMost: 3, ...times });
  }
  return measured;
}

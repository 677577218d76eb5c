import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { MIGRATIONS } from '#migrations/index.ts';
import { MAX_UNANSWERED } from '#server/platform/streams/sockets.ts';
import { Client } from '#testing/client.ts';
import { TestClock } from '#testing/clock.ts';
import { game, poolForm, upcomingGames, winners } from '#testing/pools.ts';
import { ADMIN_PASSWORD, PASSWORD } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';
import { expectBooksBalanced, expectPaymentsKept, expectPicksKept, healthy } from './audit.ts';
import { prepareCluster } from './cluster.ts';
import { createLoad } from './load.ts';
import { expectFresh, openTab } from './tabs.ts';

const PLAYERS = 24;
const CROWD = 2000;

const clock = new TestClock(Date.now());
const tabs = [];
let cluster, east, west, admin, load, busyPath;
/** These two take no part in the load, so a lock on their rows stops only what a test sends. */
let ann, bob;

const otherThan = ({ url }) => (url === east.url ? west : east);
const register = (name, server) => new Client(server.url).signIn('register', name, PASSWORD);
const outcomeOf = (request) => request.then(({ status }) => status).catch(() => 'no answer');

async function newPool(more, creator = admin) {
  return (await creator.post('/api/pools', poolForm(clock, { maxParticipants: 50, ...more }))).pool;
}

/** A stream's counter is a transaction's last lock: all else is written, and nothing committed. */
const counterOf = ({ id }) => `select from stream_counters where stream = 'user:${id}' for update`;

beforeAll(async () => {
  cluster = await prepareCluster();
  [east, west] = cluster.servers;
  let starting = Promise.resolve();
  const migrating = `select pg_advisory_xact_lock(hashtext('stackwins:migrate'))`;
  await cluster.holding(migrating, (blocked) => {
    starting = Promise.all([east.start(), west.start()]);
    return Promise.race([starting, blocked(east).then(() => blocked(west))]);
  });
  await starting;

  admin = await new Client(east.url).signIn('login', 'admin', ADMIN_PASSWORD);
  [ann, bob] = [await register('ann', east), await register('bob', west)];
  await Promise.all([ann.deposit(1), bob.deposit(1)]);
  const busy = await newPool();
  busyPath = `/api/pools/${busy.id}`;
  const players = await Promise.all(
    Array.from({ length: PLAYERS }, async (_, index) => {
      const player = await register(`player-${index}`, cluster.servers[index % 2]);
      await player.enter(busy);
      await player.put(`${busyPath}/sheet`, winners({ g1: index % 3 ? 'home' : 'away' }));
      return player;
    }),
  );
  const shared = ['lobby', `pool:${busy.id}`, `members:${busy.id}`];
  tabs.push(
    ...players.map((player) => openTab(player, [`user:${player.id}`, ...shared])),
    ...[ann, bob].map((player) => openTab(player, [`user:${player.id}`])),
  );
  await eventually(() => tabs.every((tab) => tab.isLive()), 'the tabs to open');
  load = createLoad({ servers: cluster.servers, admin, players, path: busyPath });
}, 120_000);

afterAll(async () => {
  for (const { socket } of tabs) socket.close();
  await cluster?.stop();
});

it('migrates once, and makes one administrator, when two servers start together', async () => {
  const applied = await cluster.rows('select name from mikro_orm_migrations order by id');
  expect(applied).toEqual(MIGRATIONS.map(({ name }) => ({ name })));
  expect(await cluster.rows('select id from users where is_admin')).toEqual([{ id: admin.id }]);
});

describe('under load, nothing is lost and every tab catches up', () => {
  beforeEach(async () => {
    load.start(await newPool());
    await load.advances();
  });

  afterEach(async () => {
    await load.advances().finally(() => load.stop());
    expect(load.record.failures.splice(0)).toEqual([]);
    await expectPicksKept(load.record, busyPath);
    await expectPaymentsKept(load.record, cluster);
    await expectBooksBalanced(admin, cluster);
    await Promise.all(
      tabs.map((tab) => expectFresh([tab], tab.client.at(otherThan(tab.client).url))),
    );
  }, 120_000);

  /** Strikes while Ann's entry fee is paid at the node and half written to the books. */
  async function midPayment(server, strike) {
    const pool = await newPool();
    const { invoice } = await ann.invoice(pool);
    await cluster.holding(counterOf(ann), async (blocked) => {
      const paying = outcomeOf(ann.at(server.url).send('POST', '/api/practice/pay', { invoice }));
      await blocked(server);
      await strike();
      expect(await paying).not.toBe(200);
    });
    return pool;
  }

  async function expectSeated(pool) {
    const { held } = tabs.find(({ client }) => client === ann);
    await eventually(
      () => held(`user:${ann.id}`).state.entries.some(({ poolId }) => poolId === pool.id),
      'the seat',
    );
    expect((await ann.get(`/api/pools/${pool.id}`)).pool.prizePool).toBe(pool.entryFee);
  }

  it.each(['east', 'west'])('when %s is killed mid-settlement and mid-payment', async (name) => {
    const victim = { east, west }[name];
    const survivor = otherThan(victim);
    const ending = await newPool({ games: upcomingGames(clock, 1) });
    const path = `/api/pools/${ending.id}`;
    const loser = await register(`loser-${name}`, east);
    await Promise.all([bob.enter(ending), loser.enter(ending)]);
    await bob.put(`${path}/sheet`, winners({ g1: 'home' }));
    const before = await bob.balance();
    const finishAt = ({ url }) =>
      outcomeOf(admin.at(url).send('POST', `${path}/results`, { gameResults: { g1: 'home' } }));

    const answers = [];
    const entered = await cluster.holding(counterOf(bob), async (blocked) => {
      answers.push(finishAt(victim));
      const settling = await blocked(victim);
      answers.push(finishAt(survivor));
      await blocked(survivor, settling);
      return midPayment(victim, victim.kill);
    });
    expect(await Promise.all(answers)).toEqual(['no answer', 200]);
    await load.advances();
    await victim.start();

    expect(await finishAt(victim)).toBe(200);
    expect(await bob.balance()).toBe(before + 2 * ending.entryFee);
    await expectSeated(entered);
  });

  it('when PostgreSQL crashes mid-payment, which requests and tabs are told', async () => {
    const pool = await midPayment(east, () =>
      cluster.restartPostgres(async () => {
        for (const { url } of cluster.servers) {
          for (const path of ['/api/health', '/api/pools']) {
            expect((await new Client(url).send('GET', path)).status).toBe(503);
          }
        }
        const saysSo = ({ streams, held }) => streams.every((stream) => held(stream).stale);
        await eventually(() => tabs.every(saysSo), 'every tab to say that it is behind');
      }),
    );
    await Promise.all([healthy(ann), healthy(bob)]);
    await expectSeated(pool);
  });

  it('when a server misses a new pool and a logout with its LISTEN connection cut', async () => {
    const leaver = await register('leaver', east);
    const stream = `user:${leaver.id}`;
    const tab = openTab(leaver.at(west.url), [stream]);
    const { cookie } = leaver;
    await eventually(tab.isLive);

    await cluster.rows('alter role west nologin');
    try {
      const cut = await cluster.rows(`
        select pg_terminate_backend(pid, 45000) as ended from pg_stat_activity
        where usename = 'west' and query like 'listen %'`);
      expect(cut).toEqual([{ ended: true }]);
      await newPool({ name: 'Opened unheard' });
      await leaver.post('/api/auth/logout');
    } finally {
      await cluster.rows('alter role west login');
    }

    await eventually(() => tab.held(stream).refusal, 'the logout to reach the tab');
    tab.socket.close();
    const me = await new Client(west.url).send('GET', '/api/auth/me', undefined, { cookie });
    expect(me.status).toBe(401);
  });

  it('when 2,000 clients reconnect at once', async ({ onTestFinished }) => {
    const pool = await newPool();
    const crowd = Array.from({ length: CROWD }, () => openTab(ann, [`pool:${pool.id}`]));
    onTestFinished(() => crowd.forEach(({ socket }) => socket.close()));
    const allLive = () => eventually(() => crowd.every((tab) => tab.isLive()), 'the crowd');
    await allLive();

    for (const { socket } of crowd) socket.disconnect();
    await ann.enter(pool);
    for (const { socket } of crowd) socket.connect();
    await eventually(() => crowd.some((tab) => tab.isLive()), 'the first to return');
    await bob.enter(pool);

    await allLive();
    await expectFresh(crowd, ann.at(west.url));
  });

  it('when a client stops reading but keeps its heartbeat, and is hung up on', async () => {
    const games = Array.from({ length: 200 }, (_, n) =>
      game(`g${n}`, `Away ${n}`, `Home ${n}`, upcomingGames(clock, 1)[0].gameTime),
    );
    const stream = `pool:${(await newPool({ games })).id}`;
    const wire = new WebSocket(`ws${east.url.slice(4)}/socket.io/?EIO=4&transport=websocket`);
    // Engine.IO's packets: 40 joins, 42 is an event with a number to answer to, and 3 is a pong.
    await once(wire, 'message');
    wire.send('40');
    await once(wire, 'message');
    const closed = once(wire, 'close');
    wire.pause();

    let asked = 0;
    await eventually(() => {
      wire.send('3');
      if (asked < 600) wire.send(`42${asked++}${JSON.stringify(['subscribe', { stream }])}`);
      return east.log().includes('Hung up on a socket that was not reading');
    }, 'the server to hang up');
    wire.resume();
    await closed;
  });

  it('when one socket floods a server with subscriptions', async () => {
    const stream = `members:${(await newPool()).id}`;
    const { socket, subscribe } = await admin.socket();
    const answers = [];
    const count = (code) => answers.filter((answer) => (answer.code ?? 'ok') === code).length;
    const flood = 5000;

    // The snapshot cannot be read, so none that is let in can be answered.
    await cluster.holding('lock table chat_messages', async (blocked) => {
      for (let sent = 0; sent < flood; sent++) {
        socket.emit('subscribe', { stream }, (answer) => answers.push(answer));
      }
      await blocked(east);
      await eventually(() => answers.length >= flood - MAX_UNANSWERED, 'the refusals');
      expect(count('too_many_unanswered')).toBe(flood - MAX_UNANSWERED);
      await load.advances();
    });

    await eventually(() => count('ok') === MAX_UNANSWERED, 'the snapshots');
    expect((await subscribe('lobby')).success).toBe(true);
    socket.close();
  });
});

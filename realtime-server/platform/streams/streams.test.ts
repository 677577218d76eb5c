import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { endEverySession } from '#server/people/accounts/sessions.ts';
import { sql } from '../database/sql.ts';
import { publish, recheckAccess } from './outbox.ts';
import { MAX_STREAMS_PER_SOCKET } from './sockets.ts';

const site = siteForFile();
const numbered = (socket) => socket.events.filter(({ seq }) => seq !== undefined);

async function following(client, stream) {
  const socket = await client.socket();
  return { ...socket, answer: await socket.subscribe(stream) };
}

describe('a pool stream', () => {
  it('starts from a snapshot, and then links each event to the one before', async () => {
    const { pool, results } = await openPool(site, { entrants: 1 });
    const socket = await following(site.visitor(), `pool:${pool.id}`);
    expect(socket.answer.snapshot).toMatchObject({
      pool: { prizePool: 1000 },
      leaderboard: { total: 1 },
      me: null,
    });

    const newcomer = await site.register();
    const own = await following(newcomer, `user:${newcomer.id}`);
    await newcomer.enter(pool);
    expect((await socket.receives('participant:joined')).data.currentScore).toBe('0.00');
    expect((await own.receives('entry:updated')).data).toMatchObject({ version: 0, picks: [] });
    await results({ gameResults: { g1: 'home' } });
    await socket.receives(
      'games:updated',
      ({ games }) => games[0].result === 'Philadelphia Eagles',
    );
    await socket.receives('leaderboard:updated', ({ total }) => total === 2);

    const events = numbered(socket);
    expect(events.map(({ prev }) => prev)).toEqual([
      socket.answer.seq,
      ...events.slice(0, -1).map(({ seq }) => seq),
    ]);
  });

  it('sends the top 20 to all, and an entrant their own row wherever it ranks', async () => {
    const { pool, path, players, results } = await openPool(site, {
      entrants: 22,
      maxParticipants: 30,
    });
    await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
    const socket = await following(players[21], `pool:${pool.id}`);
    expect(socket.answer.snapshot.me.rank).toBe(1);

    await results({ gameResults: { g1: 'home' } });

    expect((await socket.receives('leaderboard:updated')).data.entries).toHaveLength(20);
    expect((await socket.receives('standing:updated')).data).toMatchObject({
      userId: players[21].id,
      rank: 2,
    });
  });

  it('stops after an unsubscribe', async () => {
    const { pool } = await openPool(site);
    const [gone, staying] = await Promise.all(
      [1, 2].map(() => following(site.visitor(), `pool:${pool.id}`)),
    );
    await gone.unsubscribe(`pool:${pool.id}`);
    await (await site.register()).enter(pool);
    await staying.receives('leaderboard:updated');
    await gone.subscribe('lobby');
    expect(numbered(gone)).toEqual([]);
  });
});

describe('the outbox', () => {
  it('sends nothing from a transaction that rolls back, and merges only what a later event replaces', async () => {
    const player = await site.register();
    const stream = `user:${player.id}`;
    const socket = await following(player, stream);
    const failed = site.parts.db.transaction(async (tx) => {
      publish(tx, stream, 'balance:updated', { balance: 666 });
      throw new Error('Changed my mind');
    });
    await expect(failed).rejects.toThrow('Changed my mind');

    await site.parts.db.transaction(async (tx) => {
      publish(tx, stream, 'balance:updated', { balance: 1 });
      publish(tx, stream, 'notification:read', { id: 'a' });
      publish(tx, stream, 'notification:read', { id: 'b' });
      publish(tx, stream, 'fixtures:updated', { changedAt: 'x' }, 'x');
      publish(tx, stream, 'fixtures:updated', { changedAt: 'y' }, 'y');
      publish(tx, stream, 'balance:updated', { balance: 2 });
    });

    await socket.receives('balance:updated');
    expect(socket.events.map(({ prev, seq, data }) => [prev, seq, data])).toEqual([
      [0, 2, { id: 'a' }],
      [2, 3, { id: 'b' }],
      [3, 4, { changedAt: 'x' }],
      [4, 5, { changedAt: 'y' }],
      [5, 6, { balance: 2 }],
    ]);
  });

  it('is read on a timer when no wake-up comes, and shows a gap where rows are gone', async () => {
    const player = await site.register();
    const stream = `user:${player.id}`;
    const socket = await following(player, stream);
    await site.parts.db.writer().rows(sql`
      with counter as (insert into stream_counters values (${stream}, 3))
      insert into outbox values (${stream}, 3, 'balance:updated', '', '{"balance": 3}', ${site.clock.now()})`);
    expect(await socket.receives('balance:updated')).toMatchObject({ seq: 3, prev: 2 });
  });

  it('shows out a listener who loses the right, before sending anything more', async () => {
    const { pool, creator } = await openPool(site);
    const stream = `pool:${pool.id}`;
    const [outsider, member] = await Promise.all([
      following(site.visitor(), stream),
      following(creator, stream),
    ]);
    await site.parts.db.transaction(async (tx) => {
      await tx.rows(sql`update pools set visibility = 'private' where id = ${pool.id}`);
      recheckAccess(tx, stream);
      publish(tx, stream, 'board:updated', { board: 'for members' });
    });
    await member.receives('board:updated');
    await outsider.subscribe('lobby');
    expect(outsider.events.map(({ event }) => event)).toEqual(['stream:closed']);
  });
});

it('tells the lobby of public pools alone', async () => {
  const socket = await following(site.visitor(), 'lobby');
  const hidden = await openPool(site, { visibility: 'private' });
  const { pool, path, creator } = await openPool(site);
  await socket.receives('pool:created', ({ id }) => id === pool.id);
  await creator.enter(pool);
  const { data } = await socket.receives(
    'pool:updated',
    ({ id, prizePool }) => id === pool.id && prizePool === 1000,
  );
  expect(data.version).toBeGreaterThan(pool.version);
  await creator.post(`${path}/cancel`);
  await socket.receives('pool:removed', ({ id }) => id === pool.id);
  expect(JSON.stringify(socket.events)).not.toContain(hidden.pool.id);
});

it('resets a lobby listener whose snapshot went stale as it was read', async () => {
  const { db } = site.parts;
  const setPaused = (paused) => site.admin.put('/api/admin/withdrawals/paused', { paused });
  // Drops any snapshot that the lobby is holding.
  await openPool(site);
  const snapshot = db.snapshot.bind(db);
  const held = vi.spyOn(db, 'snapshot').mockImplementation(async (work) => {
    const read = await snapshot(work);
    if (!read.totals) return read;
    held.mockRestore();
    await setPaused(true);
    return read;
  });
  onTestFinished(() => setPaused(false));

  const socket = await following(site.visitor(), 'lobby');

  expect(socket.answer.snapshot.withdrawalsPaused).toBe(false);
  await socket.receives('stream:reset');
  expect((await socket.subscribe('lobby')).snapshot.withdrawalsPaused).toBe(true);
});

it('honours a logout that committed, though the answer to its COMMIT was lost', async () => {
  const player = await site.register();
  const socket = await following(player, `user:${player.id}`);
  await socket.subscribe('lobby');

  const logout = site.parts.db.transaction(async (tx) => {
    await endEverySession(tx, player.id);
    const commit = tx.em.commit.bind(tx.em);
    tx.em.commit = async () => {
      await commit();
      throw new Error('Connection terminated unexpectedly');
    };
  });

  await expect(logout).rejects.toThrow('Connection terminated');
  expect((await player.send('GET', '/api/auth/me')).status).toBe(401);
  await socket.receives('stream:closed');
  await socket.receives('stream:reset');
});

describe('subscribing', () => {
  it('keeps the members stream to members', async () => {
    const { pool, creator, players } = await openPool(site, { entrants: 1 });
    const clients = [site.visitor(), await site.register(), players[0], creator, site.admin];
    const answers = await Promise.all(
      clients.map((client) => following(client, `members:${pool.id}`)),
    );
    expect(answers.map(({ answer }) => answer.code ?? 'ok')).toEqual([
      'sign_in_required',
      'forbidden',
      'ok',
      'ok',
      'ok',
    ]);
  });

  it('honours a logout that lands while the session is being read', async () => {
    const player = await site.register();
    const { subscribe } = await player.socket();
    const { sessions } = site.parts;
    const viewerOf = sessions.viewerOf.bind(sessions);
    const held = vi.spyOn(sessions, 'viewerOf').mockImplementationOnce(async (token) => {
      const viewer = await viewerOf(token);
      held.mockRestore();
      await player.post('/api/auth/logout');
      return viewer;
    });
    expect((await subscribe(`user:${player.id}`)).code).toBe('sign_in_required');
  });

  it('answers nonsense with a failure, and carries on', async () => {
    const { socket, subscribe } = await site.visitor().socket();
    socket.emit('subscribe');
    for (const request of [
      null,
      'lobby',
      { stream: 7 },
      { stream: 'pool:1' },
      { stream: 'constructor' },
    ]) {
      expect((await socket.emitWithAck('subscribe', request)).code).toBe('invalid_input');
    }
    expect((await subscribe(`pool:${randomUUID()}`)).code).toBe('not_found');
    expect((await subscribe('lobby')).success).toBe(true);
  });

  it('limits the streams of one socket', async () => {
    const { pool } = await openPool(site);
    const copies = await site.parts.db.writer().rows(sql`
      insert into pools
      select (jsonb_populate_record(p, jsonb_build_object('id', gen_random_uuid(), 'invite_code', null))).*
      from pools p, generate_series(1, ${MAX_STREAMS_PER_SOCKET}::int) where p.id = ${pool.id} returning id`);
    const { subscribe } = await site.visitor().socket();
    for (const { id } of copies) expect((await subscribe(`pool:${id}`)).success).toBe(true);
    expect((await subscribe('lobby')).code).toBe('too_many_streams');
  });
});

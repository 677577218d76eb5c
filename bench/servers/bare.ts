// The baselines: the least that Express, Socket.IO and the driver could do for each kind of work.
import { once } from 'node:events';
import express from 'express';
import pg from 'pg';
import { Server } from 'socket.io';
import { now, serveHooks } from '../support/child.ts';

const { DATABASE_URL: connectionString } = process.env;
const db = new pg.Pool({ connectionString, max: 10 });
const app = express();

app.get('/leaderboard/:poolId', async (request, response) => {
  const { rows } = await db.query(
    'select * from bare_standings where pool_id = $1 order by rank limit 100',
    [request.params.poolId],
  );
  response.json({ entries: rows });
});

app.put('/sheet/:entryId', express.json(), async (request, response) => {
  const { picks } = request.body;
  await db.query(
    `insert into user_picks (participant_id, game_id, pick, submitted_at, updated_at)
    select $1, *, now(), now() from unnest($2::uuid[], $3::text[])
    on conflict (participant_id, game_id) do update set pick = excluded.pick, updated_at = now()`,
    [request.params.entryId, picks.map(({ gameId }) => gameId), picks.map(({ pick }) => pick)],
  );
  response.json({ saved: picks.length });
});

const server = app.listen(0, '127.0.0.1');
await once(server, 'listening');
const io = new Server(server, { pingInterval: 8000, pingTimeout: 7000 });
io.on('connection', (socket) => {
  socket.on('subscribe', ({ stream }, reply) => {
    void socket.join(stream);
    reply({ success: true });
  });
});

const listener = new pg.Client({ connectionString });
await listener.connect();
await listener.query('listen bare');
listener.on('notification', ({ payload }) => io.to(payload).emit('payment:settled', {}));

serveHooks(server.address().port, {
  /** Sends the events that the site sent for one change: to the room, or one to each socket. */
  broadcast({ stream, events }) {
    const startedAt = now();
    for (const [event, envelope] of events) {
      if (envelope.seq) io.to(stream).emit(event, envelope);
      else for (const socket of io.sockets.sockets.values()) socket.emit(event, envelope);
    }
    return startedAt;
  },

  settle(userId) {
    const settledAt = now();
    void (async () => {
      const client = await db.connect();
      await client.query('begin');
      await client.query('insert into bare_payments values ($1)', [userId]);
      await client.query(`select pg_notify('bare', $1)`, [`user:${userId}`]);
      await client.query('commit');
      client.release();
    })();
    return settledAt;
  },
});

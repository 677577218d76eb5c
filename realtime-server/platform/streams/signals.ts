import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Database } from '../database/database.ts';
import { postgresConnection } from '../database/postgres.ts';
import type { Logger } from '../log.ts';
import { SIGNAL_CHANNEL } from './outbox.ts';

const HEARTBEAT_MS = 5000;
const RETRY_MS = 500;

/** Passes on the signals of other servers on this PostgreSQL, and says when some may be lost. */
export async function listenForSignals(db: Database, databaseUrl: string, log: Logger) {
  const stopping = new AbortController();
  const ownPrefix = `${db.serverId} `;

  async function connect() {
    const client = new pg.Client({
      ...postgresConnection(databaseUrl),
      query_timeout: HEARTBEAT_MS,
    });
    const broken = new AbortController();
    client.on('error', () => broken.abort());
    client.on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(ownPrefix)) db.events.emit('signal', payload.slice(ownPrefix.length));
    });
    try {
      await client.connect();
      await client.query(`listen ${SIGNAL_CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    return { client, broken };
  }

  /** A connection can die silently, so a query tests it every few seconds. */
  async function holdUntilBroken({ client, broken }: Awaited<ReturnType<typeof connect>>) {
    const giveUp = () => broken.abort();
    stopping.signal.addEventListener('abort', giveUp);
    try {
      while (!stopping.signal.aborted) {
        await sleep(HEARTBEAT_MS, undefined, { signal: broken.signal });
        await client.query(`listen ${SIGNAL_CHANNEL}`);
      }
    } catch {
      if (!stopping.signal.aborted) log.warn('Lost the connection that listens for changes');
    } finally {
      stopping.signal.removeEventListener('abort', giveUp);
      await client.end();
    }
  }

  async function keepListening(first: Awaited<ReturnType<typeof connect>>) {
    await holdUntilBroken(first);
    while (!stopping.signal.aborted) {
      const connection = await connect().catch(() => sleep(RETRY_MS));
      if (!connection) continue;
      db.events.emit('signalsLost');
      await holdUntilBroken(connection);
    }
  }

  const listening = keepListening(await connect());
  return async () => {
    stopping.abort();
    await listening;
  };
}

import pg from 'pg';
import { reasonOf, StartupError } from '../errors.ts';
import type { Backend } from './backend.ts';

const OLDEST_MAJOR = 15;

export const postgresConnection = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  application_name: 'stackwins',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
});

async function connect(connection: pg.ClientConfig): Promise<pg.Client> {
  try {
    const client = new pg.Client(connection);
    await client.connect();
    return client;
  } catch (error) {
    throw new StartupError(`Cannot reach the database at DATABASE_URL: ${reasonOf(error)}`);
  }
}

export function openPostgres(databaseUrl: string): Backend {
  const connection = postgresConnection(databaseUrl);
  return {
    connection,
    pool: { min: 0, max: 10 },
    async exclusively(work) {
      const client = await connect(connection);
      try {
        const { rows } = await client.query<{ server_version: string }>('show server_version');
        const major = Number.parseInt(rows[0]?.server_version ?? '');
        if (major < OLDEST_MAJOR) {
          throw new StartupError(
            `DATABASE_URL is PostgreSQL ${major}; use ${OLDEST_MAJOR} or later`,
          );
        }
        await client.query(`select pg_advisory_lock(hashtext('stackwins:migrate'))`);
        return await work();
      } finally {
        await client.end();
      }
    },
    close: () => Promise.resolve(),
  };
}

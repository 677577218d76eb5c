import type { Backend } from './backend.ts';
import { errorCode, reasonOf, StartupError } from '../errors.ts';
import { once } from 'node:events';
import pg from 'pg';

const OLDEST_MAJOR = 15;
const LOCK_NOT_AVAILABLE = '55P03';
const NOTIFIED_WITHIN_MS = 3000;

export const postgresConnection = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  application_name: 'stackwins',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
});

const ADVICE: [RegExp, string][] = [
  [/altnames|Hostname\/IP/, "Use the host name that the server's certificate gives"],
  [
    /self.signed|unable to (?:verify|get)/,
    'Here sslmode=require checks the certificate too. For a private authority, add &sslrootcert=/path/to/ca.pem to the address. To encrypt without checking, use sslmode=no-verify',
  ],
  [/no encryption|SSL off|SSL.* required/, 'Add ?sslmode=verify-full to the address'],
  [
    /Invalid URL|URI malformed/,
    'Percent-encode any / ? # or % in the password, or put the password in PGPASSWORD',
  ],
  [/database .* does not exist/, 'Create it, owned by the role that connects'],
  [
    /password authentication|role .* does not exist|client password/,
    'Check the role and the password',
  ],
  [/ECONNREFUSED|ENOTFOUND|ENOENT|timeout/, 'Check that PostgreSQL is running there'],
];

export async function connect(connection: pg.ClientConfig) {
  try {
    // A lost connection also fails the next query, which reports it.
    const client = new pg.Client(connection).on('error', () => undefined);
    await client.connect();
    return client;
  } catch (error) {
    const reason = reasonOf(error);
    const advice = ADVICE.find(([pattern]) => pattern.test(reason))?.[1];
    throw new StartupError(
      `Cannot reach the database at DATABASE_URL: ${reason}${advice ? `. ${advice}` : ''}`,
    );
  }
}

async function withClient<Result>(
  connection: pg.ClientConfig,
  work: (client: pg.Client) => Promise<Result>,
) {
  const client = await connect(connection);
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/**
 * A pooler that lends a connection for each transaction drops notifications, which is how servers
 * hear of changes. One that lends it for a whole session passes them on, and works.
 */
async function refuseTransactionPooler(client: pg.Client, connection: pg.ClientConfig) {
  await client.query('listen stackwins_trial');
  const heard = once(client, 'notification', {
    signal: AbortSignal.timeout(NOTIFIED_WITHIN_MS),
  }).then(
    () => true,
    () => false,
  );
  await withClient(connection, (other) => other.query('notify stackwins_trial'));
  const works = await heard;
  await client.query('unlisten stackwins_trial');
  if (!works)
    throw new StartupError(
      'DATABASE_URL leads to a pooler in transaction mode, such as PgBouncer, which drops the notifications and prepared statements that Stackwins needs. Connect to PostgreSQL itself, or use pool_mode = session',
    );
}

async function checkServer(client: pg.Client, connection: pg.ClientConfig) {
  const { rows } = await client.query<{ version: string; pid: number }>(
    `select current_setting('server_version') as version, pg_backend_pid() as pid`,
  );
  const major = Number.parseInt(rows[0]?.version ?? '');
  if (major < OLDEST_MAJOR)
    throw new StartupError(`DATABASE_URL is PostgreSQL ${major}; use ${OLDEST_MAJOR} or later`);
  // A pooler greets its clients with a process id of its own making.
  if (!('processID' in client) || client.processID !== rows[0]?.pid)
    await refuseTransactionPooler(client, connection);
}

const MIGRATION_LOCK = `hashtext('stackwins:migrate')`;

/** The lock ends with its transaction, so it cannot be left behind. Release 0.1.0's could be. */
async function takeMigrationLock(client: pg.Client) {
  for (;;) {
    try {
      await client.query(`
        begin; set local lock_timeout = '5s'; set local idle_in_transaction_session_timeout = 0;
        select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      return;
    } catch (error) {
      if (errorCode(error) !== LOCK_NOT_AVAILABLE) throw error;
    }
    await client.query('rollback');
    const { rows } = await client.query<{ pid: number }>(`
      select pid from pg_locks join pg_stat_activity using (pid)
      where locktype = 'advisory' and granted and objid = ${MIGRATION_LOCK}::oid
        and datname = current_database() and state = 'idle'`);
    if (rows[0])
      throw new StartupError(
        `An idle connection holds the lock that a start needs. Restart any pooler, or run "select pg_terminate_backend(${rows[0].pid})" in the database`,
      );
  }
}

export function openPostgres(databaseUrl: string): Backend {
  const connection = postgresConnection(databaseUrl);
  return {
    connection,
    pool: { min: 0, max: 10 },
    exclusively: (work) =>
      withClient(connection, async (client) => {
        await checkServer(client, connection);
        await takeMigrationLock(client);
        return work();
      }),
    close: () => Promise.resolve(),
  };
}

import pg from 'pg';
import { explainFolderInUse } from '../commands/with-database.ts';
import type { Backend } from '#server/platform/database/backend.ts';
import { openEmbedded } from '#server/platform/database/embedded.ts';
import { openPostgres } from '#server/platform/database/postgres.ts';
import type { Settings } from '#server/platform/settings.ts';
import { reasonOf, StartupError } from '#server/platform/startup-error.ts';

// Whatever the server's defaults: values read back as they were written, and no wait is cut short.
const SESSION = `
  set datestyle = 'ISO'; set intervalstyle = 'postgres'; set timezone = 'UTC';
  set extra_float_digits = 3; set statement_timeout = 0;
  set idle_in_transaction_session_timeout = 0`;

/** One plain connection, which migrates nothing. A transaction left open is rolled back. */
export async function withConnection<Result>(
  { databaseUrl, dataDir }: Settings,
  action: string,
  work: (client: pg.Client, backend: Backend) => Promise<Result>,
) {
  const backend = databaseUrl
    ? openPostgres(databaseUrl)
    : await openEmbedded(dataDir).catch(explainFolderInUse);
  let client: pg.Client | undefined;
  try {
    client = new pg.Client(backend.connection);
    // A lost connection also fails the next query, which reports it.
    client.on('error', () => undefined);
    await client.connect();
    await client.query(SESSION);
    return await work(client, backend);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot ${action}: ${reasonOf(error)}`);
  } finally {
    await client?.end();
    await backend.close();
  }
}

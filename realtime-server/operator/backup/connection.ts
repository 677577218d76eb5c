import { connect } from '#server/platform/database/postgres.ts';
import type pg from 'pg';
import type { Backend } from '#server/platform/database/backend.ts';
import { openBackend } from '#server/platform/database/open.ts';
import { reasonOf, StartupError } from '#server/platform/errors.ts';
import type { Settings } from '#server/platform/settings.ts';
import { explainFolderInUse } from '../commands/with-database.ts';

// These override the server's defaults, so values read back as written and no wait is cut short.
const SESSION = `
  set datestyle = 'ISO'; set intervalstyle = 'postgres'; set timezone = 'UTC';
  set extra_float_digits = 3; set statement_timeout = 0;
  set idle_in_transaction_session_timeout = 0`;

/** Opens one plain connection, and migrates nothing. A transaction left open is rolled back. */
export async function withConnection<Result>(
  settings: Settings,
  action: string,
  work: (client: pg.Client, backend: Backend) => Promise<Result>,
) {
  const backend = await openBackend(settings).catch(explainFolderInUse);
  let client: pg.Client | undefined;
  try {
    client = await connect(backend.connection);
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

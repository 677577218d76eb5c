import { systemClock } from '#server/platform/clock.ts';
import { Database } from '#server/platform/database/database.ts';
import { FolderInUse, hasEmbedded } from '#server/platform/database/embedded.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { StartupError } from '#server/platform/errors.ts';
import { createLog } from '#server/platform/log.ts';
import type { Settings } from '#server/platform/settings.ts';
import { ENTITIES } from '../entities.ts';

export function explainFolderInUse(error: unknown): never {
  if (!(error instanceof FolderInUse)) throw error;
  throw new StartupError(
    `A running Stackwins is using the embedded database in ${error.folder}. Stop it, run this command, and start it again`,
  );
}

/** Without this check, a command that is run from the wrong folder would make an empty site. */
export function requireDatabase(settings: Settings) {
  if (!settings.databaseUrl && !hasEmbedded(settings.dataDir)) {
    throw new StartupError(
      `There is no database in ${settings.dataDir}. Set DATA_DIR or DATABASE_URL as the server does`,
    );
  }
}

/** Opens a site's database for one subcommand. On PostgreSQL its servers may be running. */
export async function withDatabase<Result>(
  settings: Settings,
  work: (db: Database) => Promise<Result>,
) {
  requireDatabase(settings);
  const { orm, close } = await openDatabase(settings, ENTITIES, createLog(settings)).catch(
    explainFolderInUse,
  );
  return work(new Database(orm, settings, systemClock)).finally(close);
}

import { withConnection } from './connection.ts';
import { StartupError } from '#server/platform/errors.ts';
import { countOf } from '#domain/text.ts';
import { requireDatabase } from '../commands/with-database.ts';
import type { Settings } from '#server/platform/settings.ts';
import { beginSnapshot, recordBackup, writeSnapshot } from './snapshot.ts';
import { askServerForBackup, takesBackupRequests } from './while-running.ts';
import fs from 'node:fs';

/** Returns what to print. The schema is left as it is, so this is safe before an upgrade. */
export async function backUp(settings: Settings, file: string) {
  requireDatabase(settings);
  if (fs.existsSync(file)) throw new StartupError(`${file} already exists. Name a new file`);
  const { rowCount, takenAt } = takesBackupRequests(settings)
    ? await askServerForBackup(settings.dataDir, file)
    : await withConnection(settings, 'back up', async (client, backend) => {
        const tables = await backend.exclusively(() => beginSnapshot(client));
        const written = await writeSnapshot(client, tables, file);
        await recordBackup(client, written.takenAt);
        return written;
      });
  return `Backed up ${countOf(rowCount, 'row')}, as of ${takenAt}, to ${file}`;
}

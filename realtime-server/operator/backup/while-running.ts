import { setFact } from '#server/platform/site-facts.ts';
import type { Site } from '#server/platform/site.ts';
import { isInUse } from '#server/platform/database/embedded.ts';
import type { Knex } from '@mikro-orm/postgresql';
import { readBackup, writeBackup } from './file.ts';
import { reasonOf, StartupError } from '#server/platform/errors.ts';
import type { Settings } from '#server/platform/settings.ts';
import { HOUR } from '#domain/time/display.ts';
import { beginSnapshot, LAST_BACKUP_FACT, writeSnapshot } from './snapshot.ts';

// Only the running server can open the embedded database. So the command leaves a request in the
// data folder, the server writes the backup beside it, and the command moves that to its place.
import fs from 'node:fs';
import path from 'node:path';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';

const TAKEN_UP_WITHIN_MS = 60_000;

type Written = Awaited<ReturnType<typeof writeSnapshot>>;
type Outcome = Written | { failure: string };

const mailboxIn = (dataDir: string) => path.join(dataDir, 'backup-requests');

/** A server of release 0.1.0 keeps no such folder. */
export const takesBackupRequests = ({ databaseUrl, dataDir }: Settings) =>
  !databaseUrl && fs.existsSync(mailboxIn(dataDir)) && isInUse(dataDir);

export async function askServerForBackup(dataDir: string, file: string) {
  const name = path.join(mailboxIn(dataDir), randomUUID());
  const deadline = Date.now() + TAKEN_UP_WITHIN_MS;
  try {
    fs.writeFileSync(`${name}.asked`, '');
    while (!fs.existsSync(`${name}.done`)) {
      if (!isInUse(dataDir)) throw new Error('the server stopped. Run the command again');
      if (Date.now() > deadline && fs.existsSync(`${name}.asked`))
        throw new Error(`whatever is using ${dataDir} did not answer`);
      await sleep(100);
    }
    const outcome = JSON.parse(fs.readFileSync(`${name}.done`, 'utf8')) as Outcome;
    if ('failure' in outcome) throw new Error(outcome.failure);
    await writeBackup(file, readBackup(`${name}.backup`));
    // The server records the backup only now that it has reached its place.
    fs.renameSync(`${name}.done`, `${name}.kept`);
    return outcome;
  } catch (error) {
    throw new StartupError(`Cannot back up: ${reasonOf(error)}`);
  } finally {
    for (const end of ['asked', 'backup', 'done']) fs.rmSync(`${name}.${end}`, { force: true });
  }
}

/** The database has one connection, so every other query waits until the snapshot is written. */
async function takeBackup({ db }: Site, file: string): Promise<Outcome> {
  const pool = db.orm.em.getKnex().client as Knex.Client;
  const client = (await pool.acquireConnection()) as pg.Client;
  try {
    return await writeSnapshot(client, await beginSnapshot(client), file);
  } catch (error) {
    await client.query('rollback');
    return { failure: reasonOf(error) };
  } finally {
    await pool.releaseConnection(client);
  }
}

export async function serveBackupRequests(site: Site) {
  if (site.settings.databaseUrl) return;
  const mailbox = mailboxIn(site.settings.dataDir);
  fs.mkdirSync(mailbox, { recursive: true });
  for (const entry of fs.readdirSync(mailbox)) {
    const file = path.join(mailbox, entry);
    const name = file.replace(/\.\w+$/, '');
    if (entry.endsWith('.asked')) {
      fs.rmSync(file);
      fs.writeFileSync(`${name}.draft`, JSON.stringify(await takeBackup(site, `${name}.backup`)));
      fs.renameSync(`${name}.draft`, `${name}.done`);
    } else if (entry.endsWith('.kept')) {
      const { takenAt } = JSON.parse(fs.readFileSync(file, 'utf8')) as Written;
      await setFact(site.db.writer(), LAST_BACKUP_FACT, takenAt);
      fs.rmSync(file);
    } else if (
      (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) <
      Date.now() - HOUR
    ) {
      // A command that was killed left this behind.
      fs.rmSync(file, { force: true });
    }
  }
}

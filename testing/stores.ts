import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { addBundledData } from '#server/bundled-data.ts';
import { ENTITIES } from '#server/operator/entities.ts';
import { systemClock } from '#server/platform/clock.ts';
import { Database } from '#server/platform/database/database.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/settings.ts';
import { runSql, startPostgres } from './postgres.ts';

/** With the bundled players and fixtures, which every test's server would otherwise add. */
async function migrate(variables) {
  const settings = readSettings(variables);
  const { orm, close } = await openDatabase(settings, ENTITIES, createLog(settings));
  await new Database(orm, settings, systemClock).transaction(addBundledData);
  await close();
}

/** Migrates one template of each kind. Workers learn of them through the environment. */
export async function prepareStores(postgresBin) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-test-'));
  process.env.TEST_SCRATCH = scratch;
  await migrate({ DATA_DIR: path.join(scratch, 'template') });

  const postgres = postgresBin && (await startPostgres(postgresBin));
  if (postgres) {
    process.env.TEST_POSTGRES = postgres.url;
    await runSql(postgres.url, 'create database migrated');
    await migrate({ DATABASE_URL: `${postgres.url}/migrated` });
  }

  return () => {
    if (postgres) postgres.stop();
    fs.rmSync(scratch, { recursive: true, force: true });
  };
}

export const scratchFolder = () => fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, 'site-'));

/** The settings that name a new database, of the kind that this run is testing. */
export async function newStore({ empty = false } = {}) {
  if (process.env.TEST_DATABASE === 'postgres') {
    const name = `site_${randomUUID().replaceAll('-', '')}`;
    const template = empty ? '' : 'template migrated';
    await runSql(process.env.TEST_POSTGRES, `create database ${name} ${template}`);
    return { DATABASE_URL: `${process.env.TEST_POSTGRES}/${name}` };
  }
  const folder = scratchFolder();
  if (!empty)
    fs.cpSync(path.join(process.env.TEST_SCRATCH, 'template'), folder, { recursive: true });
  return { DATA_DIR: folder };
}

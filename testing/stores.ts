import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { runSql, startPostgres } from './postgres.ts';

// No test crashes this cluster, and autovacuum would go on visiting every finished test's database.
const THROWAWAY = {
  autovacuum: 'off',
  full_page_writes: 'off',
  max_wal_senders: 0,
  wal_level: 'minimal',
};

// It loads the whole server, which the process that only calls `prepareStores` has no use for.
const migrate = async (variables) => (await import('./migrate.ts')).migrate(variables);

/** Makes a scratch folder, and starts PostgreSQL if given. Workers learn of both through the environment. */
export async function prepareStores(postgresBin) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-test-'));
  process.env.TEST_SCRATCH = scratch;

  const postgres = postgresBin && (await startPostgres(postgresBin, { settings: THROWAWAY }));
  if (postgres) process.env.TEST_POSTGRES = postgres.url;

  return () => {
    if (postgres) postgres.stop();
    fs.rmSync(scratch, { recursive: true, force: true });
  };
}

export const scratchFolder = () => fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, 'site-'));

/** The first worker to need the template builds it, while the others wait at the lock. */
async function buildPostgresTemplate() {
  const cluster = new pg.Client(process.env.TEST_POSTGRES);
  await cluster.connect();
  try {
    await cluster.query(`select pg_advisory_lock(hashtext('template'))`);
    const built = await cluster.query(`select from pg_database where datname = 'migrated'`);
    if (built.rowCount > 0) return;
    await cluster.query('drop database if exists draft');
    await cluster.query('create database draft');
    await migrate({ DATABASE_URL: `${process.env.TEST_POSTGRES}/draft` });
    await cluster.query('alter database draft rename to migrated');
  } finally {
    await cluster.end();
  }
}

let postgresTemplate;

/** It takes seconds to build, and most runs have no use for it, so it too waits to be needed. */
async function embeddedTemplate() {
  const template = path.join(process.env.TEST_SCRATCH, 'template');
  if (fs.existsSync(template)) return template;
  const draft = scratchFolder();
  await migrate({ DATA_DIR: draft });
  try {
    fs.renameSync(draft, template);
  } catch (error) {
    // Another worker may have finished its own first.
    if (!fs.existsSync(template)) throw error;
  }
  return template;
}

export async function newEmbeddedStore() {
  const folder = scratchFolder();
  fs.cpSync(await embeddedTemplate(), folder, { recursive: true });
  return { DATA_DIR: folder };
}

/** The settings that name a new database, of the kind that this run is testing. */
export async function newStore({ empty = false } = {}) {
  if (process.env.TEST_DATABASE === 'postgres') {
    await (postgresTemplate ??= buildPostgresTemplate());
    const name = `site_${randomUUID().replaceAll('-', '')}`;
    const template = empty ? '' : 'template migrated';
    await runSql(process.env.TEST_POSTGRES, `create database ${name} ${template}`);
    return { DATABASE_URL: `${process.env.TEST_POSTGRES}/${name}` };
  }
  return empty ? { DATA_DIR: scratchFolder() } : newEmbeddedStore();
}

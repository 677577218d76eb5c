import { Migrator } from '@mikro-orm/migrations';
import { type EntitySchema, MikroORM } from '@mikro-orm/postgresql';
import { LRUCache } from 'lru-cache';
import pg from 'pg';
import { isKnownMigration, MIGRATIONS } from '#migrations/index.ts';
import { reasonOf, StartupError } from '../errors.ts';
import type { Logger } from '../log.ts';
import type { Settings } from '../settings.ts';
import type { Backend } from './backend.ts';
import { openEmbedded } from './embedded.ts';
import { openPostgres } from './postgres.ts';

function safeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new Error(`${text} is too large to hold exactly`);
  return value;
}

/** Neighbouring rows mostly carry one time, as the picks of a sheet do, and parsing it is slow. */
function timeParser() {
  const parse = pg.types.getTypeParser(pg.types.builtins.TIMESTAMPTZ) as (text: string) => Date;
  const known = new LRUCache<string, Date>({ max: 100, memoMethod: (text) => parse(text) });
  return (text: string) => new Date(known.memo(text));
}

function initOrm(backend: Backend, entities: EntitySchema[], log: Logger) {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, safeInteger);
  types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, timeParser());
  const report = (message: unknown) => log.debug({ message }, 'Database driver');

  return MikroORM.init({
    entities,
    // Nothing connects to this name. It must exist, or the migrator would try to create it.
    dbName: 'template1',
    connect: false,
    ensureDatabase: false,
    processOnCreateHooksEarly: true,
    pool: backend.pool,
    driverOptions: {
      connection: () => ({ ...backend.connection, types }),
      acquireConnectionTimeout: 30_000,
      log: { warn: report, error: report },
    },
    extensions: [Migrator],
    migrations: { migrationsList: MIGRATIONS, snapshot: false, silent: true },
  });
}

async function migrate(orm: MikroORM) {
  const applied = await orm.migrator.getExecutedMigrations();
  if (applied.some(({ name }) => !isKnownMigration(name))) {
    throw new StartupError('This database was written by a newer Stackwins. Upgrade to open it');
  }
  await orm.migrator.up();
}

export const openBackend = async ({ databaseUrl, dataDir }: Settings) =>
  databaseUrl ? openPostgres(databaseUrl) : openEmbedded(dataDir);

/** Opens the database that the settings name, and brings its schema up to date. */
export async function openDatabase(settings: Settings, entities: EntitySchema[], log: Logger) {
  const backend = await openBackend(settings);
  const orm = await initOrm(backend, entities, log);
  const close = async () => {
    await orm.close();
    await backend.close();
  };

  try {
    await backend.exclusively(() => migrate(orm));
  } catch (error) {
    await close();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot migrate the database: ${reasonOf(error).split(' - ').at(-1)}`);
  }
  return { orm, close };
}

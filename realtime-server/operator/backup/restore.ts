import { AFTER_RESTORE, afterRestore } from './after-restore.ts';
import type pg from 'pg';
import { formatSats } from '#domain/money/sats.ts';
import { isKnownMigration, MIGRATIONS } from '#migrations/index.ts';
import { auditLedger } from '#server/money/ledger/audit.ts';
import { StartupError } from '#server/platform/errors.ts';
import type { Settings } from '#server/platform/settings.ts';
import { poolShop } from '#server/pools/purchases/shop.ts';
import { withDatabase } from '../commands/with-database.ts';
import { listForeignKeys, listTables, MIGRATIONS_TABLE, quoted, type Table } from './catalogue.ts';
import { withConnection } from './connection.ts';
import { type Part, type PartOf, readBackup, tooNew } from './file.ts';

async function insertRows(client: pg.Client, tables: Table[], part: PartOf<'rows'>) {
  const known = tables.find(({ name }) => name === part.table)?.columns;
  const values = part.columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type) throw new Error(`no migration makes ${part.table}.${column}`);
    return `(given->>${index})::${type}`;
  });
  await client.query(
    `insert into ${quoted(part.table)} (${part.columns.map(quoted).join()}) overriding system value
    select ${values.join()} from jsonb_array_elements($1) as given`,
    [JSON.stringify(part.rows)],
  );
}

/**
 * Fills the tables inside the caller's transaction, with no rights but their owner's. Foreign keys
 * are dropped and made again, which checks every row and lets the tables come in any order.
 */
async function loadTables(client: pg.Client, parts: AsyncIterable<Part>) {
  const tables = (await listTables(client)).filter(({ name }) => name !== MIGRATIONS_TABLE);
  const keys = await listForeignKeys(client);
  const alter = (table: string, change: string) =>
    client.query(`alter table ${quoted(table)} ${change}`);

  for (const { table, name } of keys) await alter(table, `drop constraint ${quoted(name)}`);
  for (const { name } of tables) {
    // A trigger has had its effect already, and one that sums a transfer would see half of it.
    await alter(name, 'disable trigger user');
    // The backup has its own copy of any row that a migration adds.
    await client.query(`delete from ${quoted(name)}`);
  }

  for await (const part of parts) {
    if (part.kind === 'rows') await insertRows(client, tables, part);
    if (part.kind === 'sequence' && !part.name.startsWith(MIGRATIONS_TABLE)) {
      await client.query('select setval($1, $2)', [quoted(part.name), part.value]);
    }
  }

  for (const { name } of tables) {
    await alter(name, 'enable trigger user');
    await client.query(`analyze ${quoted(name)}`);
  }
  for (const { table, name, definition } of keys) {
    await alter(table, `add constraint ${quoted(name)} ${definition}`);
  }
}

/** Reads the whole file, so that a bad one is refused before any database is touched. */
async function inspect(file: string) {
  let site: PartOf<'site'> | undefined;
  for await (const part of readBackup(file)) if (part.kind === 'site') site = part;
  if (!site) throw new StartupError(`${file} is not a Stackwins backup`);
  if (!site.migrations.every(isKnownMigration)) throw tooNew(file);
  return site;
}

async function refuseUnlessVacant(client: pg.Client) {
  // This command's other connection holds the migration lock. A host's monitors use another role.
  const others = await client.query(`
    select from pg_stat_activity
    where datname = current_database() and usename = current_user and pid <> pg_backend_pid()
      and pid not in (select pid from pg_locks where locktype = 'advisory' and granted)`);
  if (others.rows.length > 0) {
    throw new StartupError('That database is in use. Restore into a new one that nothing has open');
  }
  if ((await listTables(client)).length > 0) {
    throw new StartupError(
      'That database is not empty. Restore into a new one, or a new DATA_DIR, before any server starts on it',
    );
  }
}

/** MikroORM's migrator would commit, and a restore that fails must leave the database empty. */
async function migrate(client: pg.Client, migrations: typeof MIGRATIONS) {
  await client.query(`
    create table if not exists ${MIGRATIONS_TABLE} (
      id serial primary key, name varchar(255), executed_at timestamptz default current_timestamp)`);
  for (const { name, statements } of migrations) {
    await client.query(statements);
    await client.query(`insert into ${MIGRATIONS_TABLE} (name) values ($1)`, [name]);
  }
}

/** Returns what to print. */
export async function restore(settings: Settings, file: string) {
  const { takenAt, migrations } = await inspect(file);
  const earlier = MIGRATIONS.filter(({ name }) => migrations.includes(name));
  const later = MIGRATIONS.filter(({ name }) => !migrations.includes(name));

  await withConnection(settings, 'restore', (client, backend) =>
    backend.exclusively(async () => {
      await refuseUnlessVacant(client);
      await client.query('begin');
      await migrate(client, earlier);
      await loadTables(client, readBackup(file));
      await migrate(client, later);
      await afterRestore(client, takenAt);
      await client.query('commit');
    }),
  );

  const restored = `Restored the site as it was at ${takenAt}`;
  const { balanced, faults, owed } = await withDatabase(settings, (db) =>
    db.snapshot((view) => auditLedger(view, poolShop)),
  );
  if (!balanced) {
    const heading = `${restored}, but its ledger fails the audit. Withdrawals are paused.`;
    throw new StartupError([heading, ...faults].join('\n'));
  }
  return [
    `${restored}. The ledger balances, and owes players ${formatSats(owed)}.`,
    AFTER_RESTORE,
  ].join('\n');
}

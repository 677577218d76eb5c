import type pg from 'pg';
import { systemClock } from '#server/platform/clock.ts';
import { StartupError } from '#server/platform/errors.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { listSequences, listTables, MIGRATIONS_TABLE, quoted, type Table } from './catalogue.ts';
import { type Part, writeBackup } from './file.ts';

const ROWS_AT_ONCE = 500;
/** The lists of choices and the packed sheets are large, and only repeat the picks. */
const LEFT_OUT = new Set([MIGRATIONS_TABLE, 'sheet_choices', 'packed_sheets']);

export async function beginSnapshot(client: pg.Client) {
  await client.query('begin isolation level repeatable read read only');
  const tables = await listTables(client);
  if (!tables.some(({ name }) => name === MIGRATIONS_TABLE)) {
    throw new StartupError('That database holds no Stackwins site');
  }
  // Only a migration waits for this lock. A table that it rewrote would look empty to the snapshot.
  await client.query(`lock ${tables.map(({ name }) => quoted(name)).join()} in access share mode`);
  return tables;
}

async function* readTable(client: pg.Client, table: Table) {
  const columns = table.columns.map(({ name }) => name);
  await client.query(`
    declare reading no scroll cursor for
    select ${columns.map((name) => `${quoted(name)}::text`).join()} from only ${quoted(table.name)}`);
  for (;;) {
    const { rows } = await client.query<(string | null)[]>({
      text: `fetch ${ROWS_AT_ONCE} from reading`,
      rowMode: 'array',
    });
    if (rows.length === 0) break;
    yield { kind: 'rows', table: table.name, columns, rows } satisfies Part;
  }
  await client.query('close reading');
}

export const LAST_BACKUP_FACT = 'last_backup_at';

/** Writes the file, and returns how many rows it holds and their time. */
export async function writeSnapshot(client: pg.Client, tables: Table[], file: string) {
  const takenAt = systemClock.now().toISOString();
  const applied = await client.query<{ name: string }>(`select name from ${MIGRATIONS_TABLE}`);
  const migrations = applied.rows.map(({ name }) => name);

  let rowCount = 0;
  async function* parts(): AsyncGenerator<Part> {
    yield { kind: 'site', release: manifest.version, takenAt, migrations };
    for (const table of tables.filter(({ name }) => !LEFT_OUT.has(name))) {
      for await (const part of readTable(client, table)) {
        rowCount += part.rows.length;
        yield part;
      }
    }
    // Sequences stand outside the snapshot, but are never behind it.
    for (const sequence of await listSequences(client)) yield { kind: 'sequence', ...sequence };
  }
  await writeBackup(file, parts());
  await client.query('commit');
  return { rowCount, takenAt };
}

/** A replica, or a role that may only read, can still be backed up. The console then does not know. */
export const recordBackup = (client: pg.Client, takenAt: string) =>
  client
    .query(
      `insert into site_facts (key, value) values ($1, $2)
       on conflict (key) do update set value = excluded.value`,
      [LAST_BACKUP_FACT, takenAt],
    )
    .catch(() => undefined);

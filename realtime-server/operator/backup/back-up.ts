import fs from 'node:fs';
import type pg from 'pg';
import { countOf } from '#domain/text.ts';
import { systemClock } from '#server/platform/clock.ts';
import { StartupError } from '#server/platform/errors.ts';
import type { Settings } from '#server/platform/settings.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { requireDatabase } from '../commands/with-database.ts';
import { listSequences, listTables, MIGRATIONS_TABLE, quoted, type Table } from './catalogue.ts';
import { withConnection } from './connection.ts';
import { type Part, writeBackup } from './file.ts';

const ROWS_AT_ONCE = 500;

async function beginSnapshot(client: pg.Client) {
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

/** Returns what to print. The schema is left as it is, so this is safe before an upgrade. */
export async function backUp(settings: Settings, file: string) {
  requireDatabase(settings);
  if (fs.existsSync(file)) throw new StartupError(`${file} already exists. Name a new file`);

  return withConnection(settings, 'back up', async (client, backend) => {
    const tables = await backend.exclusively(() => beginSnapshot(client));
    const takenAt = systemClock.now().toISOString();
    const applied = await client.query<{ name: string }>(`select name from ${MIGRATIONS_TABLE}`);
    const migrations = applied.rows.map(({ name }) => name);

    let rowCount = 0;
    async function* parts(): AsyncGenerator<Part> {
      yield { kind: 'site', release: manifest.version, takenAt, migrations };
      for (const table of tables.filter(({ name }) => name !== MIGRATIONS_TABLE)) {
        for await (const part of readTable(client, table)) {
          rowCount += part.rows.length;
          yield part;
        }
      }
      // Sequences stand outside the snapshot, but are never behind it.
      for (const sequence of await listSequences(client)) yield { kind: 'sequence', ...sequence };
    }
    await writeBackup(file, parts());
    return `Backed up ${countOf(rowCount, 'row')}, as of ${takenAt}, to ${file}`;
  });
}

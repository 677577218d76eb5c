import type pg from 'pg';
import { listForeignKeys, listTables, MIGRATIONS_TABLE, quoted, type Table } from './catalogue.ts';
import type { Part, PartOf } from './file.ts';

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
export async function load(client: pg.Client, parts: AsyncIterable<Part>) {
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

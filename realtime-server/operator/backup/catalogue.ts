import pg from 'pg';

export const quoted = pg.escapeIdentifier;

/** MikroORM records the migrations that have run in this table. */
export const MIGRATIONS_TABLE = 'mikro_orm_migrations';

const OWN_SCHEMA = '(select oid from pg_namespace where nspname = current_schema())';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** Generated columns are left out, since the database fills them. */
export async function listTables(client: pg.Client) {
  const { rows } = await client.query<Table>(`
    select relname as name, json_agg(
      json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
    ) as columns
    from pg_class c join pg_attribute on attrelid = c.oid
    where relnamespace = ${OWN_SCHEMA} and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
      and not exists (
        select from pg_depend where classid = c.tableoid and objid = c.oid and deptype = 'e')
    group by relname order by relname`);
  return rows;
}

export async function listForeignKeys(client: pg.Client) {
  const { rows } = await client.query<Record<'table' | 'name' | 'definition', string>>(`
    select relname as table, conname as name, pg_get_constraintdef(k.oid) as definition
    from pg_constraint k join pg_class c on c.oid = conrelid
    where connamespace = ${OWN_SCHEMA} and contype = 'f'`);
  return rows;
}

/** Lists only the sequences that have been used. */
export async function listSequences(client: pg.Client) {
  const { rows } = await client.query<{ name: string; value: string }>(`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null order by 1`);
  return rows;
}

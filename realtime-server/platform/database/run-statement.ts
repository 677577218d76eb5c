import { createHash } from 'node:crypto';
import type { Knex } from '@mikro-orm/postgresql';
import pg from 'pg';
import { rowReader, type Sql } from './sql.ts';

/** PostgreSQL gives this code to a prepared `select *` once another server migrates its table. */
const RESULT_CHANGED = '0A000';

const names = new Map<string, { name: string; text: string }>();
/** It rises whenever the prepared statements are given up, since a name cannot be used twice. */
let generation = 0;

function numbered(text: string) {
  let count = 0;
  return text.replaceAll('?', () => `$${++count}`);
}

/** A name follows from its text, so that it can never stand for another statement. */
const nameOf = (text: string) =>
  `${createHash('sha256').update(text).digest('hex').slice(0, 32)}_${generation}`;

function configOf({ text, hot }: Sql) {
  if (!hot) return { text: numbered(text) };
  const known = names.get(text) ?? { name: nameOf(text), text: numbered(text) };
  names.set(text, known);
  return known;
}

const ROWS_A_TURN = 1000;

/** Node reads up to 2 MB from one socket before it serves another, which takes a tenth of a second. */
function letOthersIn({ connection: { stream } }: pg.Client) {
  stream.pause();
  setImmediate(() => stream.resume());
}

/** Reads each row as it arrives, so that a large answer is never held twice. */
async function readRows(connection: pg.Client, statement: Sql) {
  const values = statement.values as unknown[];
  const config: pg.QueryArrayConfig = { rowMode: 'array', values, ...configOf(statement) };
  const rows: object[] = [];
  let read: ReturnType<typeof rowReader> | undefined;
  await new Promise<void>((resolve, reject) => {
    const query = new pg.Query<unknown[]>(config, (error) => (error ? reject(error) : resolve()));
    connection.query(query).on('row', (row, result) => {
      read ??= rowReader(result?.fields ?? []);
      rows.push(read(row));
      result?.rows.pop();
      if (rows.length % ROWS_A_TURN === 0) letOthersIn(connection);
    });
  });
  return rows;
}

/** Goes straight to the driver, since the ORM's own layers cost as much as a short query. */
export async function runStatement(knex: Knex | Knex.Transaction, statement: Sql) {
  // A finished transaction's connection is back in the pool, and may be someone else's.
  if ('isCompleted' in knex && knex.isCompleted())
    throw new Error('Transaction query already complete');
  const pool = knex.client as Knex.Client;
  const connection = (await pool.acquireConnection()) as pg.Client;
  try {
    return await readRows(connection, statement);
  } catch (error) {
    // The driver makes its errors where the answer arrives, which names no caller.
    if (error instanceof Error) Error.captureStackTrace(error);
    if ((error as pg.DatabaseError).code === RESULT_CHANGED) {
      names.clear();
      generation += 1;
    }
    throw error;
  } finally {
    await pool.releaseConnection(connection);
  }
}

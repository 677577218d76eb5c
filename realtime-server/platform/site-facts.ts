import { defineEntity, p } from '@mikro-orm/core';
import type { Db, Writer } from './database/database.ts';
import { sql } from './database/sql.ts';

/** Holds what a database must remember about the site that it belongs to. */
export const SiteFact = defineEntity({
  name: 'SiteFact',
  tableName: 'site_facts',
  properties: { key: p.text().primary(), value: p.text() },
});

/** Stores the value unless one is there, and returns whichever stands. */
export async function setFactIfAbsent(db: Writer, key: string, value: string): Promise<string> {
  const fact = await db.one<{ value: string }>(sql`
    insert into site_facts (key, value) values (${key}, ${value})
    on conflict (key) do update set value = site_facts.value
    returning value`);
  return fact.value;
}

export const setFact = (db: Writer, key: string, value: string) =>
  db.rows(sql`
    insert into site_facts (key, value) values (${key}, ${value})
    on conflict (key) do update set value = excluded.value`);

export async function readFact(db: Db, key: string): Promise<string | undefined> {
  const [fact] = await db.rows<{ value: string }>(
    sql`select value from site_facts where key = ${key}`,
  );
  return fact?.value;
}

export const forgetFact = (db: Writer, key: string) => db.em.nativeDelete(SiteFact, key);

export const setJsonFact = (db: Writer, key: string, value: unknown) =>
  setFact(db, key, JSON.stringify(value));

export async function readJsonFact<Value>(db: Db, key: string) {
  const text = await readFact(db, key);
  return text === undefined ? undefined : (JSON.parse(text) as Value);
}

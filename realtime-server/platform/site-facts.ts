import { defineEntity, p } from '@mikro-orm/core';
import type { Db } from './database/database.ts';
import { sql } from './database/sql.ts';

/** What a database must remember about the site that it belongs to. */
export const SiteFact = defineEntity({
  name: 'SiteFact',
  tableName: 'site_facts',
  properties: { key: p.text().primary(), value: p.text() },
});

type FactKey = 'lightning' | 'login_host' | 'practice_node_key' | 'generated_admin_password';

/** Stores the value unless one is there, and returns whichever stands. */
export async function establishFact(db: Db, key: FactKey, value: string): Promise<string> {
  const fact = await db.one<{ value: string }>(sql`
    insert into site_facts (key, value) values (${key}, ${value})
    on conflict (key) do update set value = site_facts.value
    returning value`);
  return fact.value;
}

export const readFact = async (db: Db, key: FactKey) => (await db.em.findOne(SiteFact, key))?.value;

export const forgetFact = (db: Db, key: FactKey) => db.em.nativeDelete(SiteFact, key);

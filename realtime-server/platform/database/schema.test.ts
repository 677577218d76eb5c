import { expect, it } from 'vitest';
import { startSite } from '#testing/site.ts';
import { sql } from './sql.ts';

it('has migrations that build exactly what the entities describe, and no database', async () => {
  const site = await startSite();
  const difference = await site.parts.db.orm.schema.getUpdateSchemaSQL({ wrap: false });
  const strays = await site.parts.db
    .writer()
    .rows(sql`select datname from pg_database where datname = 'stackwins'`);
  await site.stop();
  expect(difference).toBe('');
  expect(strays).toEqual([]);
});

it.each([
  [sql`insert into mikro_orm_migrations (name) values ('999-future')`, /newer Stackwins/],
  [
    sql`update site_facts set value = 'lnd on bitcoin' where key = 'lightning'`,
    /LIGHTNING_BACKEND/,
  ],
])('refuses a database that is not for this release or backend (%#)', async (change, reason) => {
  const site = await startSite();
  await site.parts.db.writer().rows(change);
  await site.stop();
  await expect(startSite({ store: site.store })).rejects.toThrow(reason);
});

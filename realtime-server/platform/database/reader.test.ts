import { expect, it } from 'vitest';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from './sql.ts';

const site = siteForFile();

it.each([
  sql`insert into site_facts values ('written', '')`,
  sql`update site_facts f set key = 'written' where key = 'lightning'`,
  sql`with gone as (delete from site_facts returning 1) select from gone`,
])('lets a reader send no statement that writes (%#)', async (statement) => {
  const reader = site.parts.db.reader();
  const facts = () => reader.rows(sql`select key from site_facts order by key`);
  const before = await facts();
  await expect(reader.rows(statement)).rejects.toThrow('A reader was given a statement');
  expect(await facts()).toEqual(before);
});

import { notFound } from '#domain/problem.ts';
import type { PersonView } from '#domain/protocol/console.ts';
import { sql } from '#server/platform/database/sql.ts';
import { pageOf } from '#server/platform/http/paging.ts';
import { foldName } from '#domain/text.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import { Db } from '#server/platform/database/database.ts';

type Stored = Omit<PersonView, 'createdAt' | 'suspended'> & { createdAt: Date };

const PEOPLE = sql`
  select u.id, username, email, coalesce(balance, 0) as balance, is_admin, may_create_pools,
    suspension, created_at
  from users u left join ledger_accounts a on a.id = 'user:' || u.id`;

const present = (person: Stored): PersonView => ({
  ...person,
  suspended: person.suspension !== null,
  createdAt: person.createdAt.toISOString(),
});

export async function findPerson(db: Db, id: string) {
  const [person] = await db.rows<Stored>(sql`${PEOPLE} where u.id = ${id}`);
  if (!person) throw notFound('User');
  return present(person);
}

/** An exact name comes first, so that a short one can be found among the many that contain it. */
export async function searchPeople(
  db: Db,
  { search = '', limit, cursor = 0 }: PageQuery & { search?: string | undefined },
) {
  const key = foldName(search);
  const rows = await db.rows<Stored>(sql`
    ${PEOPLE} where strpos(username_key, ${key}) > 0 or strpos(email, ${key}) > 0 or u.id::text = ${key}
    order by username_key = ${key} desc, created_at desc, u.id limit ${limit + 1} offset ${cursor}`);
  const { items, nextCursor } = pageOf(rows, limit, (_last, length) => cursor + length);
  return { users: items.map(present), nextCursor };
}

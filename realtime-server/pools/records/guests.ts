import { randomBytes } from 'node:crypto';
import { defineEntity, p } from '@mikro-orm/core';
import { notFound } from '#domain/problem.ts';
import { User } from '#server/people/accounts/entities.ts';
import { reference, uuidKey } from '#server/platform/database/columns.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { Pool } from './pool.ts';

/** A guest is someone with no seat who has been let into a pool, or shut out of it. */
export const Guest = defineEntity({
  name: 'Guest',
  tableName: 'pool_guests',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    userId: reference(User, 'userId'),
    barred: p.boolean().default(false),
  },
  uniques: [{ properties: ['poolId', 'userId'] }],
});

export const newInviteCode = () => randomBytes(16).toString('base64url');

export async function guestStatus(db: Db, poolId: string, userId: string) {
  const [guest] = await db.rows<{ barred: boolean }>(
    hotSql`select barred from pool_guests where pool_id = ${poolId} and user_id = ${userId}`,
  );
  return guest && (guest.barred ? 'barred' : 'invited');
}

/** Someone who has been barred stays barred. */
export const admitGuests = (tx: Tx, poolId: string, userIds: string[]) =>
  tx.rows(sql`
    insert into pool_guests (pool_id, user_id) select ${poolId}, unnest(${userIds}::uuid[])
    on conflict do nothing`);

export const barGuest = (tx: Tx, poolId: string, userId: string) =>
  tx.rows(sql`
    insert into pool_guests (pool_id, user_id, barred) values (${poolId}, ${userId}, true)
    on conflict (pool_id, user_id) do update set barred = true`);

export async function invitedPool(db: Db, inviteCode: string) {
  const shown = { deletedAt: null, status: { $ne: 'awaiting_funding' } } as const;
  const pool = await db.em.findOne(Pool, { inviteCode, ...shown }, { refresh: true });
  if (!pool) throw notFound('Invite');
  return pool;
}

import type { Actor } from '#server/platform/site.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { Writer } from '#server/platform/database/database.ts';
import {
  type Entity,
  type Row,
  serial,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { defineEntity, p } from '@mikro-orm/core';

/** A trigger keeps it append-only. It has no foreign keys, so that writing it waits for no lock. */
export const AdminLogLine = withDefaults(
  defineEntity({
    name: 'AdminLogLine',
    tableName: 'admin_log',
    properties: {
      id: uuidKey(),
      position: serial().index(),
      /** It is null for a command that was run on the server. */
      actorId: p.uuid().nullable(),
      message: p.text(),
      userId: p.uuid().nullable(),
      poolId: p.uuid().nullable(),
      details: p.text().nullable(),
      createdAt: p.datetime(),
    },
  }),
);
export type AdminLogLine = Row<Entity<typeof AdminLogLine>>;

type About = Partial<Record<'id' | 'userId' | 'poolId' | 'details', string | undefined>>;

/** A line that is given an `id` is written once, however often this is called. */
export function recordAction(
  db: Writer,
  actor: Pick<Actor, 'id'> | null,
  message: string,
  about: About = {},
) {
  const { id = crypto.randomUUID(), userId = null, poolId = null, details = null } = about;
  return db.rows(hotSql`
    insert into admin_log (id, actor_id, message, user_id, pool_id, details, created_at)
    values (${id}, ${actor?.id ?? null}, ${message}, ${userId}, ${poolId}, ${details}, ${db.now()})
    on conflict do nothing`);
}

import { type FilterQuery, raw } from '@mikro-orm/core';
import type { z } from 'zod';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { poolListQuery } from '#domain/protocol/pools.ts';
import type { LobbyTotals } from '#domain/protocol/streams.ts';
import type { Row } from '#server/platform/database/columns.ts';
import type { Db } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { upperBoundOf, pageOf } from '#server/platform/http/paging.ts';
import type { Viewer } from '#server/platform/site.ts';
import { Pool } from './pool.ts';
import { presentPool } from './present.ts';

type ListQuery = z.output<typeof poolListQuery>;

const FUNDED = { status: { $ne: 'awaiting_funding' } } as const;

/** Selects the pools that this person helps to run. The first test lets an index find them. */
const staffedBy = (userId: string) => sql`
  select id from pools where staff <> '[]' and status <> 'awaiting_funding'
    and staff @> ${json([{ userId, standing: 'active' }])}`;

/** Restates `maySee` as a filter, except that an invite alone puts no pool in a list. */
function visibleTo(viewer: Viewer | null): FilterQuery<Pool> {
  const open = { ...FUNDED, visibility: 'public' } as const;
  if (!viewer) return open;
  const entered = raw<Pool, string[]>('(select pool_id from pool_participants where user_id = ?)', [
    viewer.id,
  ]);
  const { text, values } = staffedBy(viewer.id);
  const staffed = raw<Pool, string[]>(`(${text})`, [...values]);
  const asMember = viewer.isAdmin ? [FUNDED] : [{ id: { $in: entered } }, { id: { $in: staffed } }];
  return { $or: [open, { creatorId: viewer.id }, ...asMember] };
}

function withStatus(status: ListQuery['status']): FilterQuery<Pool> {
  if (!status) return { status: { $ne: 'cancelled' } };
  return { status: status === 'active' ? { $in: ['active', 'full'] } : status };
}

function withWord(word: string): FilterQuery<Pool> {
  const within = { $ilike: `%${word.replaceAll(/[\\%_]/g, '\\$&')}%` };
  return { $or: [{ name: within }, { creatorName: within }] };
}

const joinableAt = (now: Date): FilterQuery<Pool> => ({
  status: 'active',
  $or: [{ joinClosesAt: null }, { joinClosesAt: { $gt: now } }],
});

function matching(query: ListQuery, now: Date): FilterQuery<Pool>[] {
  const { status, search, poolType, fee, joinable } = query;
  return [
    withStatus(status),
    ...(search?.match(/\S+/g) ?? []).map(withWord),
    ...(poolType ? [{ poolType }] : []),
    ...(fee ? [{ entryFee: fee === 'free' ? 0 : { $gt: 0 } }] : []),
    ...(joinable ? [joinableAt(now)] : []),
  ];
}

/** A page is limited by size too, so pools are measured as they are sent. */
function pageOfPools(db: Db, rows: Row<Pool>[], limit: number, cursorOf: (size: number) => number) {
  const views = rows.map((pool) => presentPool(pool, db.now()));
  const { items, nextCursor } = pageOf(views, limit, (_last, length) => cursorOf(length));
  return { pools: items, nextCursor };
}

export async function listPools(db: Db, viewer: Viewer | null, query: ListQuery) {
  const { limit, cursor } = query;
  const page = { deletedAt: null, position: { $lt: upperBoundOf(cursor) } };
  const rows = await db.em.find(
    Pool,
    { $and: [page, visibleTo(viewer), ...matching(query, db.now())] },
    { orderBy: { position: 'desc' }, limit: limit + 1 },
  );
  return pageOfPools(db, rows, limit, (length) => rows[length - 1]?.position ?? 0);
}

/** Orders pools by their next lock, after the `first`. Those with none follow, and finished ones come last. */
export async function listMyPools(
  db: Db,
  userId: string,
  { limit, cursor = 0 }: PageQuery,
  first: string[] = [],
) {
  const rows = await db.rows<Pool>(sql`
    select p.*, u.username as creator_name from pools p join users u on u.id = p.creator_id
    where p.status <> 'cancelled' and p.id in (
      select pool_id from pool_participants where user_id = ${userId}
      union select id from pools where creator_id = ${userId}
      union ${staffedBy(userId)})
    order by p.id <> all(${first}::uuid[]), p.status = 'completed',
      p.next_lock_at nulls last, p.position desc
    limit ${limit + 1} offset ${cursor}`);
  return pageOfPools(db, rows, limit, (length) => cursor + length);
}

export const lobbyTotals = (db: Db) =>
  db.one<LobbyTotals>(sql`
    select count(*) filter (where status = 'active'
        and (join_closes_at is null or join_closes_at > ${db.now()})) as available_pools,
      coalesce(sum(current_participants), 0) as players,
      coalesce(sum(prize_pool), 0)::bigint as sats_in_play
    from pools where visibility = 'public' and status in ('active', 'full')`);

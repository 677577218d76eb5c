import { may, type PoolAction, refusalOf, requireRight } from '#domain/pools/policy.ts';
import { notFound, signInRequired } from '#domain/problem.ts';
import type { Database, Db } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { isPublic } from './announce.ts';
import { hasSeat } from './entrants.ts';
import { guestStatus } from './guests.ts';
import { Pool } from './pool.ts';

/** The busiest reads need only these columns, which cost a fraction of the whole entity. */
type PoolHead = Pick<
  Pool,
  | 'id'
  | 'creatorId'
  | 'staff'
  | 'resultsBy'
  | 'visibility'
  | 'status'
  | 'deletedAt'
  | 'standingsVersion'
>;

export async function poolHead(db: Database, id: string): Promise<PoolHead> {
  const [head] = await db.sharedRows<PoolHead>(hotSql`
    select id, creator_id, staff, results_by, visibility, status, deleted_at, standings_version
    from pools where id = ${id}`);
  if (!head) throw notFound('Pool');
  return head;
}

const isMember = async (db: Db, pool: PoolHead, viewer: Viewer) =>
  may(viewer, 'watch_without_seat', pool) || (await hasSeat(db, pool.id, viewer.id));

export async function maySee(db: Db, pool: PoolHead, viewer: Viewer | null) {
  if (pool.deletedAt) return false;
  if (isPublic(pool)) return true;
  if (pool.status === 'awaiting_funding') return may(viewer, 'fund', pool);
  if (!viewer) return false;
  if (may(viewer, 'join_staff', pool) || (await isMember(db, pool, viewer))) return true;
  return (await guestStatus(db, pool.id, viewer.id)) === 'invited';
}

/** Answers "not found" to a viewer who may not see the pool, so as not to reveal that it exists. */
export async function visiblePool(db: Db, id: string, viewer: Viewer | null): Promise<Pool> {
  const pool = await db.em.findOne(Pool, id);
  if (!pool || !(await maySee(db, pool, viewer))) throw notFound('Pool');
  return pool;
}

export async function poolWithRight(db: Db, id: string, viewer: Viewer, action: PoolAction) {
  const pool = await visiblePool(db, id, viewer);
  requireRight(viewer, action, pool);
  return pool;
}

export async function visibleHead(
  db: Database,
  id: string,
  viewer: Viewer | null,
): Promise<PoolHead> {
  const head = await poolHead(db, id);
  if (!(await maySee(db.reader(), head, viewer))) throw notFound('Pool');
  return head;
}

/** Refuses anyone but the pool's entrants, its commissioners and administrators. */
export async function memberPool(db: Db, id: string, viewer: Viewer | null): Promise<Pool> {
  const pool = await visiblePool(db, id, viewer);
  if (!viewer) throw signInRequired();
  if (!(await isMember(db, pool, viewer))) throw refusalOf('watch_without_seat');
  return pool;
}

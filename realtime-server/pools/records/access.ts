import { may, type PoolAction, refusalOf, requireRight } from '#domain/pools/policy.ts';
import { notFound, signInRequired } from '#domain/problem.ts';
import type { Database, Db } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { isPublic } from './announce.ts';
import { hasSeat } from './entrants.ts';
import { standingAsGuest } from './guests.ts';
import { Pool } from './pool.ts';

/** All that the busiest reads need of a pool, at a fraction of the cost of its entity. */
type Head = Pick<
  Pool,
  'id' | 'creatorId' | 'resultsBy' | 'visibility' | 'status' | 'deletedAt' | 'standingsVersion'
>;

export async function poolHead(db: Database, id: string): Promise<Head> {
  const [head] = await db.sharedRows<Head>(hotSql`
    select id, creator_id, results_by, visibility, status, deleted_at, standings_version
    from pools where id = ${id}`);
  if (!head) throw notFound('Pool');
  return head;
}

const isMember = async (db: Db, pool: Head, viewer: Viewer) =>
  may(viewer, 'watch_without_seat', pool) || (await hasSeat(db, pool.id, viewer.id));

export async function maySee(db: Db, pool: Head, viewer: Viewer | null) {
  if (pool.deletedAt) return false;
  if (isPublic(pool)) return true;
  if (pool.status === 'awaiting_funding') return may(viewer, 'fund', pool);
  if (!viewer) return false;
  if (await isMember(db, pool, viewer)) return true;
  return (await standingAsGuest(db, pool.id, viewer.id)) === 'invited';
}

/** A pool that the viewer may not see is not found: its existence is nobody else's business. */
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

export async function visibleHead(db: Database, id: string, viewer: Viewer | null): Promise<Head> {
  const head = await poolHead(db, id);
  if (!(await maySee(db.reader(), head, viewer))) throw notFound('Pool');
  return head;
}

/** Its entrants, its creator and administrators. */
export async function memberPool(db: Db, id: string, viewer: Viewer | null): Promise<Pool> {
  const pool = await visiblePool(db, id, viewer);
  if (!viewer) throw signInRequired();
  if (!(await isMember(db, pool, viewer))) throw refusalOf('watch_without_seat');
  return pool;
}

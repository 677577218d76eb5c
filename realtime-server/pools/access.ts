import { forbidden, notFound, signInRequired } from '#domain/problem.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { findEntry } from '../entries/queries.ts';
import { standingAsGuest } from '../invites/guests.ts';
import type { Db } from '../platform/database/database.ts';
import { isPublic } from './announce.ts';
import { Pool } from './entities.ts';

const isMember = async (db: Db, pool: Pool, viewer: Viewer) =>
  viewer.id === pool.creatorId ||
  viewer.isAdmin ||
  (await findEntry(db, pool.id, viewer.id)) !== null;

export async function maySee(db: Db, pool: Pool, viewer: Viewer | null) {
  if (pool.deletedAt) return false;
  if (isPublic(pool)) return true;
  if (pool.status === 'awaiting_funding') return viewer?.id === pool.creatorId;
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

/** Its entrants, its creator and administrators. */
export async function memberPool(db: Db, id: string, viewer: Viewer | null): Promise<Pool> {
  const pool = await visiblePool(db, id, viewer);
  if (!viewer) throw signInRequired();
  if (!(await isMember(db, pool, viewer))) throw forbidden("Only this pool's members can see this");
  return pool;
}

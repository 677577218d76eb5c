import { isEnded, POOL_STATUSES } from '#domain/pools/status.ts';
import { countOf } from '#domain/text.ts';
import { recheckSessions } from '../accounts/sessions.ts';
import { reportChange } from '../accounts/ways-in.ts';
import { enteredPoolIds } from '../entries/queries.ts';
import type { Database } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import { announcePool } from '../pools/announce.ts';
import { Pool } from '../pools/entities.ts';
import { lockNamedAccount } from './named-account.ts';

const UNENDED = POOL_STATUSES.filter((status) => !isEnded(status));

/** Returns what to print. */
export const grantAdmin = (db: Database, username: string) =>
  db.transaction(async (tx) => {
    // All of them: a seat that is being bought is then either seen here, or sees the new role.
    await tx.rows(sql`
      select from pools where status = any(${UNENDED}) order by id for no key update`);
    const user = await lockNamedAccount(tx, username);
    if (user.isAdmin) return `${user.username} is already an administrator.`;

    user.isAdmin = true;
    const entered = await enteredPoolIds(tx, user.id);
    const pools = await tx.em.find(Pool, { id: entered, status: UNENDED });
    for (const pool of pools) {
      pool.adminPlaying = true;
      announcePool(tx, pool);
    }
    recheckSessions(tx, user.id);
    const message = "The site's operator gave you the role. Pools that you play in say so.";
    await reportChange(tx, user, 'You are now an administrator', message);

    const marked = `Marked ${countOf(pools.length, 'pool')} as having an administrator playing.`;
    return `${user.username} is now an administrator.${pools.length > 0 ? ` ${marked}` : ''}`;
  });

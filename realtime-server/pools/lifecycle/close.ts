import { forgetChoices } from '../mechanics/choice-lists.ts';
import { ENGINES } from '../mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { withdrawOffers } from '../gifts/return.ts';
import { announcePool, announceStandings } from '../records/announce.ts';
import type { Pool } from '../records/pool.ts';

/** Ends a pool, after which nothing more is due and nothing more can be bought. */
export async function closePool(tx: Tx, pool: Pool, status: 'completed' | 'cancelled') {
  const reason = status === 'completed' ? 'The pool has ended' : 'The pool was canceled';
  await withdrawOffers(tx, pool, reason);
  // Nobody else ever saw an unfunded pool, and its end must not show it to them.
  if (pool.status === 'awaiting_funding') pool.visibility = 'private';
  Object.assign(pool, {
    status,
    settlesAt: null,
    nextLockAt: null,
    dueAt: null,
    awaitingTiebreaker: false,
    live: false,
    disputed: false,
  });
  await forgetChoices(tx, pool.id);
  await ENGINES[typeOf(pool).mechanic].afterClose?.(tx, pool.id);
  announcePool(tx, pool);
  announceStandings(tx, pool);
}

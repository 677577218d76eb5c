import { randomUUID } from 'node:crypto';
import { hasSquares, typeOf } from '#domain/pool-types/registry.ts';
import { roomForEntries } from '#domain/pools/entries.ts';
import { conflict, invalid } from '#domain/problem.ts';
import { countOf } from '#domain/text.ts';
import {
  alreadyJoined,
  entryLimit,
  type Seated,
  seatEntries,
  type Standing,
  standingIn,
  whyNoEntry,
} from '../entries/seat-entries.ts';
import { Pool } from '../records/pool.ts';
import type { Purchase } from './purchase.ts';

function whyFewer(pool: Pool, held: number, room: number) {
  if (held + room === pool.entriesPerUser) return entryLimit(pool);
  return conflict('too_few_seats', `This pool had only ${countOf(room, 'entry', 'entries')} left`);
}

/**
 * Entries are bought with the entry fee. An order with no quantity is for the buyer's first, and
 * so can be repeated. `teamName` names the first that it delivers.
 */
export const seats = (
  teamName?: string | null,
): Purchase<{ count: number; standing: Standing }, Seated[]> => ({
  async offer(db, pool, { userId, quantity, squares }) {
    if (squares && !hasSquares(pool))
      return { refusal: invalid('squares', `${typeOf(pool).name} has no squares`) };
    const standing = await standingIn(db, pool.id, userId);
    const { held } = standing;
    if (quantity === null && held > 0) return { refusal: alreadyJoined(), owned: true };
    const refusal = whyNoEntry(pool, standing, { now: db.now() });
    if (refusal) return { refusal };
    const count = Math.min(quantity ?? 1, roomForEntries(pool, held));
    const shortfall = count < (quantity ?? 1) ? whyFewer(pool, held, count) : undefined;
    return { sats: count * pool.entryFee, count, standing, shortfall };
  },

  deliver(tx, pool, { squares }, { count, standing }) {
    const wanted = Array.from({ length: count }, (_, at) => ({
      id: randomUUID(),
      teamName: at === 0 ? teamName : null,
    }));
    return seatEntries(tx, pool, standing, wanted, squares ?? []);
  },

  receipt(pool, offer) {
    const count = offer?.count ?? 1;
    if (hasSquares(pool)) return `You have ${countOf(count, 'new square')} in ${pool.name}.`;
    return count > 1
      ? `You have ${count} new entries in ${pool.name}.`
      : `You have an entry in ${pool.name}.`;
  },
  invoiceLabel: 'entry',
});

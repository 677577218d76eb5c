import { randomUUID } from 'node:crypto';
import { JOIN_REFUSALS, whyCannotJoin } from '#domain/pools/joining.ts';
import { commissionersOf, isCommissioner } from '#domain/pools/policy.ts';
import { statusInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import { formatNumber } from '#domain/text.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import type { User } from '#server/people/accounts/entities.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import type { Db } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { announceSheet } from '../picks/sheet.ts';
import { announcePool, announceStandings } from '../records/announce.ts';
import { Entry } from '../records/entry.ts';
import { changePot } from '../records/pot.ts';
import { presentParticipant } from '../records/present.ts';
import type { Purchase } from './purchase.ts';

/** `barred` is null for someone who was neither invited nor removed. */
const buyerStatusIn = (db: Db, poolId: string, userId: string) =>
  db.one<{ seated: boolean; barred: boolean | null; sawPicks: boolean }>(hotSql`
    select exists (select from pool_participants where pool_id = ${poolId} and user_id = ${userId})
        as seated,
      (select barred from pool_guests where pool_id = ${poolId} and user_id = ${userId}) as barred,
      exists (select from pool_onlookers where pool_id = ${poolId} and user_id = ${userId})
        as saw_picks`);

/** A seat is bought with the entry fee. */
export const seat: Purchase = {
  async offer(db, pool, { userId }) {
    const { seated, barred, sawPicks } = await buyerStatusIn(db, pool.id, userId);
    if (seated) {
      const refusal = conflict('already_joined', 'You have already joined this pool');
      return { refusal, owned: true };
    }
    if (barred) return { refusal: forbidden('You were removed from this pool') };
    // An invite can be withdrawn between an invoice and its payment.
    if (barred === null && pool.visibility === 'private' && !isCommissioner(userId, pool)) {
      return { refusal: forbidden('This pool is by invitation only') };
    }
    const bar = whyCannotJoin(pool, db.now());
    if (bar) return { refusal: conflict(bar, JOIN_REFUSALS[bar]) };
    return sawPicks
      ? { refusal: forbidden('You cannot join a pool whose unlocked picks you have seen') }
      : { sats: pool.entryFee };
  },

  async deliver(tx, pool, { userId }) {
    const id = randomUUID();
    const { id: poolId, entryFee: sats } = pool;
    await changePot(tx, pool, [{ key: `entry:${id}`, kind: 'entry_fee', userId, sats }]);

    const { username, isAdmin } = await tx.one<Pick<User, 'username' | 'isAdmin'>>(
      hotSql`select username, is_admin from users where id = ${userId}`,
    );
    const entry = tx.em.create(Entry, { id, poolId, userId, paidSats: sats, joinedAt: tx.now() });
    pool.currentParticipants += 1;
    pool.adminPlaying ||= isAdmin;
    pool.status = statusInPlay(pool);
    if (pool.status === 'full') await cancelInvoices(tx, poolId, 'The pool filled up', 'entry_fee');

    publish(tx, `pool:${poolId}`, 'participant:joined', presentParticipant({ ...entry, username }));
    announcePool(tx, pool);
    announceStandings(tx, pool);
    announceSheet(tx, entry, []);

    const seats = `${formatNumber(pool.currentParticipants)} of ${formatNumber(pool.maxParticipants)}`;
    const others = commissionersOf(pool).filter((one) => one !== userId);
    await notifyEach(tx, others, {
      poolId,
      type: 'pool_joined',
      thread: `joined:${poolId}`,
      title: pool.status === 'full' ? 'Your pool is full' : 'Someone joined your pool',
      message: `${username} joined ${pool.name}. ${seats} seats are taken.`,
    });
  },

  receipt: (pool) => `You have a seat in ${pool.name}.`,
  invoiceLabel: 'entry',
};

import { squareName } from '#domain/mechanics/squares/grid.ts';
import { nameForNewEntry } from '#domain/pools/entries.ts';
import { JOIN_REFUSALS, whyCannotJoin } from '#domain/pools/joining.ts';
import { commissionersOf, isCommissioner } from '#domain/pools/policy.ts';
import { statusInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden, type Problem } from '#domain/problem.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { allotSquares } from '../mechanics/squares/allot.ts';
import { announceSheet } from '../picks/sheet.ts';
import { SEAT_PURCHASES } from '../purchases/purchase.ts';
import { announcePool, announceStandings } from '../records/announce.ts';
import { Entry } from '../records/entry.ts';
import { giftAccount } from '../records/gifts.ts';
import type { Pool } from '../records/pool.ts';
import { changePot, type PotChange } from '../records/pot.ts';
import { presentParticipant } from '../records/present.ts';

/** `barred` is null for someone who was neither invited nor removed. */
export const standingIn = (db: Db, poolId: string, userId: string) =>
  db.one<{ held: number; barred: boolean | null; sawPicks: boolean }>(hotSql`
    select (select count(*) from pool_participants where pool_id = ${poolId} and user_id = ${userId})
        as held,
      (select barred from pool_guests where pool_id = ${poolId} and user_id = ${userId}) as barred,
      exists (select from pool_onlookers where pool_id = ${poolId} and user_id = ${userId})
        as saw_picks`);

export const alreadyJoined = () => conflict('already_joined', 'You have already joined this pool');

export function entryLimit({ entriesPerUser }: Pool) {
  const message = `This pool allows each person ${countOf(entriesPerUser, 'entry', 'entries')}`;
  return entriesPerUser === 1 ? alreadyJoined() : conflict('entry_limit', message);
}

/** Says why this person cannot have one more entry now. A gift is an invitation in itself. */
export function whyNoEntry(
  pool: Pool,
  { held, barred, sawPicks }: Awaited<ReturnType<typeof standingIn>>,
  { userId, now, gifted }: { userId: string; now: Date; gifted?: boolean },
): Problem | undefined {
  if (held >= pool.entriesPerUser) return entryLimit(pool);
  if (barred) return forbidden('You were removed from this pool');
  // An invite can be withdrawn between an invoice and its payment.
  const invited = barred !== null || held > 0 || gifted || isCommissioner(userId, pool);
  if (pool.visibility === 'private' && !invited)
    return forbidden('This pool is by invitation only');
  const bar = whyCannotJoin(pool, now);
  if (bar) return conflict(bar, JOIN_REFUSALS[bar]);
  return sawPicks
    ? forbidden('You cannot join a pool whose unlocked picks you have seen')
    : undefined;
}

export interface NewEntry {
  id: string;
  teamName?: string | null | undefined;
  /** This person has paid the fee already, as a gift. */
  giverId?: string;
}

export interface Seated {
  id: string;
  square?: number | undefined;
}

/** Takes each entry's fee into the pot and seats it. The pool's row must be locked. */
export async function seatEntries(
  tx: Tx,
  pool: Pool,
  userId: string,
  wanted: NewEntry[],
  chosenSquares: number[] = [],
): Promise<Seated[]> {
  const { id: poolId, entryFee: sats } = pool;
  const fees = wanted.map(({ id, giverId }): PotChange => {
    const heldIn = giverId === undefined ? undefined : giftAccount(poolId);
    return { key: `entry:${id}`, kind: 'entry_fee', userId, sats, heldIn };
  });
  await changePot(tx, pool, fees);
  type Owner = { username: string; isAdmin: boolean; names: (string | null)[] };
  const { username, isAdmin, names } = await tx.one<Owner>(hotSql`
    select username, is_admin,
      array(select team_name from pool_participants where pool_id = ${poolId} and user_id = u.id) as names
    from users u where id = ${userId}`);

  const squares = await allotSquares(tx, pool, userId, wanted.length, chosenSquares);
  for (const [at, { id, giverId = null, ...chosen }] of wanted.entries()) {
    const square = squares[at] ?? null;
    const teamName =
      chosen.teamName || (square === null ? nameForNewEntry(username, names) : squareName(square));
    names.push(teamName);
    const seated = { id, poolId, userId, giverId, teamName, paidSats: sats, joinedAt: tx.now() };
    const entry = tx.em.create(Entry, { ...seated, square, weekGuesses: null });
    publish(tx, `pool:${poolId}`, 'participant:joined', presentParticipant({ ...entry, username }));
    announceSheet(tx, entry, []);
  }
  pool.currentParticipants += wanted.length;
  pool.adminPlaying ||= isAdmin;
  pool.status = statusInPlay(pool);
  if (pool.status === 'full')
    await cancelInvoices(tx, poolId, 'The pool filled up', SEAT_PURCHASES);
  announcePool(tx, pool);
  announceStandings(tx, pool);

  const seats = `${formatNumber(pool.currentParticipants)} of ${formatNumber(pool.maxParticipants)}`;
  const joined = names.length > 1 ? `now has ${names.length} entries in` : 'joined';
  const others = commissionersOf(pool).filter((one) => one !== userId);
  await notifyEach(tx, others, {
    poolId,
    type: 'pool_joined',
    thread: `joined:${poolId}`,
    title: pool.status === 'full' ? 'Your pool is full' : 'Someone joined your pool',
    message: `${username} ${joined} ${pool.name}. ${seats} entries are taken.`,
  });
  return wanted.map(({ id }, at) => ({ id, square: squares[at] }));
}

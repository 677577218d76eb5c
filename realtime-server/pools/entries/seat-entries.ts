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
import { hotSql, json } from '#server/platform/database/sql.ts';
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

/** Says who a person is, and what they have in a pool. */
export interface Standing {
  userId: string;
  username: string;
  isAdmin: boolean;
  held: number;
  teamNames: (string | null)[];
  /** It is null for someone who was neither invited nor removed. */
  barred: boolean | null;
  sawPicks: boolean;
}

export const standingIn = (db: Db, poolId: string, userId: string) =>
  db.one<Standing>(hotSql`
    select u.id as user_id, username, is_admin, cardinality(team_names) as held, team_names,
      (select barred from pool_guests where pool_id = ${poolId} and user_id = u.id) as barred,
      exists (select from pool_onlookers where pool_id = ${poolId} and user_id = u.id) as saw_picks
    from users u, lateral (
      select array(select team_name from pool_participants where pool_id = ${poolId} and user_id = u.id)
    ) as own (team_names)
    where u.id = ${userId}`);

export const alreadyJoined = () => conflict('already_joined', 'You have already joined this pool');

export function entryLimit({ entriesPerUser }: Pool) {
  const message = `This pool allows each person ${countOf(entriesPerUser, 'entry', 'entries')}`;
  return entriesPerUser === 1 ? alreadyJoined() : conflict('entry_limit', message);
}

/** Says why this person cannot have one more entry now. A gift is an invitation in itself. */
export function whyNoEntry(
  pool: Pool,
  { userId, held, barred, sawPicks }: Standing,
  { now, gifted }: { now: Date; gifted?: boolean },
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
  { userId, username, isAdmin, teamNames }: Standing,
  wanted: NewEntry[],
  chosenSquares: number[] = [],
): Promise<Seated[]> {
  const { id: poolId, entryFee: sats } = pool;
  const fees = wanted.map(({ id, giverId }): PotChange => {
    const heldIn = giverId === undefined ? undefined : giftAccount(poolId);
    return { key: `entry:${id}`, kind: 'entry_fee', userId, sats, heldIn };
  });
  await changePot(tx, pool, fees);
  const squares = await allotSquares(tx, pool, userId, wanted.length, chosenSquares);
  const names = [...teamNames];
  const named = wanted.map(({ id, giverId, ...chosen }, at) => {
    const square = squares[at] ?? null;
    const teamName =
      chosen.teamName || (square === null ? nameForNewEntry(username, names) : squareName(square));
    names.push(teamName);
    return { id, giverId, teamName, square };
  });
  const seated = await tx.rows<Entry>(hotSql`
    insert into pool_participants (id, giver_id, team_name, square, pool_id, user_id, paid_sats, joined_at)
    select *, ${poolId}, ${userId}, ${sats}, ${tx.now()}
    from jsonb_to_recordset(${json(named)}) as (id uuid, "giverId" uuid, "teamName" text, square int)
    returning *, current_score as score`);
  for (const entry of seated) {
    publish(tx, `pool:${poolId}`, 'participant:joined', presentParticipant({ username, ...entry }));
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

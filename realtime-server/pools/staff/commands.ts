import {
  gradersOf,
  MAX_STAFF,
  requireRight,
  staffWho,
  type StaffMember,
} from '#domain/pools/policy.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, conflictAt, invalid, notFound } from '#domain/problem.ts';
import { foldName } from '#domain/text.ts';
import { User } from '#server/people/accounts/entities.ts';
import { notify, notifyUser } from '#server/people/notifications/notify.ts';
import { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { recheckAccess } from '#server/platform/streams/outbox.ts';
import { poolWithRight, visiblePool } from '../records/access.ts';
import { announcePool } from '../records/announce.ts';
import { removeFromBells } from '../records/broadcast.ts';
import { lockPoolRow } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import type { Pool } from '../records/pool.ts';

export const presentStaff = ({ staff }: Pool) => ({
  staff: staff
    .filter(({ standing }) => standing !== 'former')
    .map(({ userId, username, standing }) => ({
      userId,
      username,
      accepted: standing === 'active',
    })),
});

const threadOf = (pool: Pool) => `staff:${pool.id}`;

export function tellStaff(tx: Tx, pool: Pool, members: readonly StaffMember[]) {
  const notices = members.map(({ userId, standing }) => ({
    userId,
    poolId: pool.id,
    type: 'staff' as const,
    thread: threadOf(pool),
    title: standing === 'active' ? 'You are a co-commissioner' : 'Help run a pool?',
    message:
      standing === 'active'
        ? `${pool.creatorName} is running ${pool.name} again, with the same staff.`
        : `${pool.creatorName} asks you to be a co-commissioner of ${pool.name}.`,
  }));
  return notify(tx, notices);
}

/** Someone who never entered a result is forgotten when they go. */
function changeStaff(tx: Tx, pool: Pool, member: StaffMember) {
  const others = pool.staff.filter(({ userId }) => userId !== member.userId);
  pool.staff = member.standing === 'former' && !member.graded ? others : [...others, member];
  announcePool(tx, pool);
  recheckAccess(tx, `pool:${pool.id}`);
  recheckAccess(tx, `members:${pool.id}`);
}

function refuseIfEnded({ status }: Pool) {
  if (isEnded(status)) throw conflict('pool_ended', 'This pool has ended');
}

/** Asking someone again changes nothing, and sends them no second notice. */
export async function inviteToStaff(tx: Tx, poolId: string, viewer: Viewer, name: string) {
  await lockPoolRow(tx, poolId);
  const pool = await poolWithRight(tx, poolId, viewer, 'name_staff');
  refuseIfEnded(pool);
  if (pool.status === 'awaiting_funding') throw conflict('not_open', 'This pool is not funded yet');
  const user = await tx.em.findOne(User, { usernameKey: foldName(name) });
  if (!user) throw invalid('username', `Nobody here is called "${name}"`);
  if (user.id === pool.creatorId) throw invalid('username', 'You run this pool already');
  const known = pool.staff.find(({ userId }) => userId === user.id);
  if (known && known.standing !== 'former') return pool;
  if (presentStaff(pool).staff.length >= MAX_STAFF)
    throw conflictAt('staff_full', 'username', `A pool can have ${MAX_STAFF} co-commissioners`);

  const { id: userId, username } = user;
  const member = { userId, username, standing: 'invited', graded: known !== undefined } as const;
  changeStaff(tx, pool, member);
  await tellStaff(tx, pool, [member]);
  return pool;
}

export async function joinStaff(tx: Tx, poolId: string, viewer: Viewer) {
  await lockPoolRow(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  if (staffWho(pool, 'active').some(({ userId }) => userId === viewer.id)) return;
  requireRight(viewer, 'join_staff', pool);
  refuseIfEnded(pool);
  const { id: userId, username } = viewer;
  changeStaff(tx, pool, {
    userId,
    username,
    standing: 'active',
    graded: gradersOf(pool).includes(userId),
  });
  await appendToLog(tx, poolId, viewer, [
    { kind: 'staff', message: `${username} became a co-commissioner` },
  ]);
  const message = `${username} now helps to run ${pool.name}.`;
  await notifyUser(tx, pool.creatorId, {
    poolId,
    type: 'staff',
    title: 'Invitation accepted',
    message,
  });
}

/** The creator can remove anyone, and anyone can decline or step down. */
export async function leaveStaff(tx: Tx, poolId: string, viewer: Viewer, userId: string) {
  await lockPoolRow(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  const ownChoice = userId === viewer.id;
  if (!ownChoice) requireRight(viewer, 'name_staff', pool);
  const member = pool.staff.find((one) => one.userId === userId && one.standing !== 'former');
  if (!member) throw notFound('Co-commissioner');
  changeStaff(tx, pool, { ...member, standing: 'former' });
  await removeFromBells(tx, threadOf(pool), sql`user_id = ${userId}`);

  const served = member.standing === 'active';
  const message = `${member.username} is no longer a co-commissioner`;
  if (served) await appendToLog(tx, poolId, viewer, [{ kind: 'staff', message }]);
  if (!ownChoice && !served) return;
  await notifyUser(tx, ownChoice ? pool.creatorId : userId, {
    poolId,
    type: 'staff',
    title: served ? 'A change of staff' : 'Invitation declined',
    message: served
      ? `${message} of ${pool.name}.`
      : `${member.username} will not help to run ${pool.name}.`,
  });
}

import { isCommissioner, may, requireRight } from '#domain/pools/policy.ts';
import { forbidden, notFound } from '#domain/problem.ts';
import { User } from '#server/people/accounts/entities.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { hasSeat } from '#server/pools/records/entrants.ts';
import { enterChat } from './access.ts';
import { ChatMessage, ChatMute } from './entities.ts';

async function enterToModerate(tx: Tx, poolId: string, viewer: Viewer, userId: string) {
  const pool = await enterChat(tx, poolId, viewer);
  requireRight(viewer, 'moderate_chat', pool);
  // Or a creator could lift an administrator's mute.
  if (userId === viewer.id && !may(viewer, 'overrule', pool))
    throw forbidden('You cannot mute or unmute yourself');
  return pool;
}

export async function mute(tx: Tx, poolId: string, viewer: Viewer, userId: string) {
  const pool = await enterToModerate(tx, poolId, viewer, userId);
  // Someone who wrote and then left could come back.
  const known =
    isCommissioner(userId, pool) ||
    (await hasSeat(tx, poolId, userId)) ||
    (await tx.em.count(ChatMessage, { poolId, userId }));
  if (!known) throw notFound('Member');
  const { username, isAdmin } = await tx.em.findOneOrFail(User, userId);
  if (isAdmin) throw forbidden('An administrator cannot be muted');
  if (await tx.em.count(ChatMute, { poolId, userId })) return;

  tx.em.create(ChatMute, { poolId, userId });
  publish(tx, `members:${poolId}`, 'chat:muted', { userId, username });
}

export async function unmute(tx: Tx, poolId: string, viewer: Viewer, userId: string) {
  await enterToModerate(tx, poolId, viewer, userId);
  if (await tx.em.nativeDelete(ChatMute, { poolId, userId }))
    publish(tx, `members:${poolId}`, 'chat:unmuted', { userId });
}

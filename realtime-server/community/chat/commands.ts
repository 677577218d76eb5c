import { isCommissioner, may, requireRight } from '#domain/pools/policy.ts';
import { forbidden, notFound } from '#domain/problem.ts';
import { User } from '#server/people/accounts/entities.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { eraseEvents, publish } from '#server/platform/streams/outbox.ts';
import { memberPool } from '#server/pools/records/access.ts';
import { broadcast, retractBroadcast } from '#server/pools/records/broadcast.ts';
import { hasSeat } from '#server/pools/records/entrants.ts';
import { ChatMessage, ChatMute } from './entities.ts';
import { type MessageRow, presentMessage, readPinned } from './queries.ts';

/**
 * Changes to one chat take turns, so that messages are numbered in the order that they are heard,
 * and none follows its author's mute. This lock comes first, and is never held with the pool's.
 */
async function enterChat(tx: Tx, poolId: string, viewer: Viewer) {
  const pool = await memberPool(tx, poolId, viewer);
  await tx.lock(`chat:${pool.id}`);
  return pool;
}

const threadOf = (messageId: string) => `announcement:${messageId}`;

export async function postMessage(
  tx: Tx,
  poolId: string,
  viewer: Viewer,
  { text, announcement }: { text: string; announcement: boolean },
) {
  const pool = await enterChat(tx, poolId, viewer);
  if (announcement) requireRight(viewer, 'announce', pool);
  if (await tx.em.count(ChatMute, { poolId, userId: viewer.id }))
    throw forbidden("You have been muted in this pool's chat");

  const message = presentMessage(
    await tx.one<MessageRow>(sql`
      insert into chat_messages (pool_id, user_id, text, announcement, created_at)
      values (${poolId}, ${viewer.id}, ${text}, ${announcement}, ${tx.now()})
      returning *, ${viewer.username}::text as username`),
  );
  publish(tx, `members:${poolId}`, 'chat:posted', message);
  if (announcement) {
    await broadcast(tx, {
      poolId,
      type: 'announcement',
      thread: threadOf(message.id),
      title: `Announcement in ${pool.name}`,
      message: excerpt(text),
    });
  }
  return message;
}

const EXCERPT_LENGTH = 200;

function excerpt(text: string) {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : text;
}

async function retractAnnouncement(tx: Tx, poolId: string, id: string) {
  await retractBroadcast(tx, threadOf(id));
  // The events of earlier deletions may still carry this message as the pinned one.
  await tx.rows(sql`
    update outbox set data = jsonb_set(data, '{pinned}', 'null')
    where stream = ${`members:${poolId}`} and data->'pinned'->>'id' = ${id}`);
}

export async function deleteMessage(tx: Tx, poolId: string, viewer: Viewer, id: string) {
  const pool = await enterChat(tx, poolId, viewer);
  const message = await tx.em.findOne(ChatMessage, { id, poolId });
  if (!message) throw notFound('Message');
  if (message.userId !== viewer.id && !may(viewer, 'moderate_chat', pool))
    throw forbidden('You can only delete your own messages');

  await tx.em.nativeDelete(ChatMessage, { id });
  await eraseEvents(tx, [`members:${poolId}`], 'chat:posted', [id]);
  if (message.announcement) await retractAnnouncement(tx, poolId, id);
  publish(tx, `members:${poolId}`, 'chat:deleted', { id, pinned: await readPinned(tx, poolId) });
}

async function enterToModerate(tx: Tx, poolId: string, viewer: Viewer, userId: string) {
  const pool = await enterChat(tx, poolId, viewer);
  requireRight(viewer, 'moderate_chat', pool);
  // Without this check, a creator could lift an administrator's mute.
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

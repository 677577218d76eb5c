import { may, requireRight } from '#domain/pools/policy.ts';
import { forbidden, notFound } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { erase, publish } from '#server/platform/streams/outbox.ts';
import { broadcast, retractBroadcast } from '#server/pools/records/broadcast.ts';
import { enterChat } from './access.ts';
import { ChatMessage, ChatMute } from './entities.ts';
import { type MessageRow, presentMessage, readPinned } from './queries.ts';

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
    broadcast(tx, {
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
  // The events of earlier deletions carry it as the pinned message.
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
  await erase(tx, [`members:${poolId}`], 'chat:posted', [id]);
  if (message.announcement) await retractAnnouncement(tx, poolId, id);
  publish(tx, `members:${poolId}`, 'chat:deleted', { id, pinned: await readPinned(tx, poolId) });
}

import type { ChatMessageView, ChatView, MutedMember } from '#domain/protocol/chat.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql, type Sql } from '#server/platform/database/sql.ts';
import { upperBoundOf, pageOf } from '#server/platform/http/paging.ts';

export type MessageRow = Omit<ChatMessageView, 'createdAt'> & { createdAt: Date };

export const presentMessage = (row: MessageRow): ChatMessageView => ({
  id: row.id,
  position: row.position,
  userId: row.userId,
  username: row.username,
  text: row.text,
  announcement: row.announcement,
  createdAt: row.createdAt.toISOString(),
});

async function newest(db: Db, poolId: string, condition: Sql, limit: number) {
  const rows = await db.rows<MessageRow>(sql`
    select m.*, u.username from chat_messages m join users u on u.id = m.user_id
    where m.pool_id = ${poolId} and ${condition} order by m.position desc limit ${limit}`);
  return rows.map(presentMessage);
}

export const readPinned = async (db: Db, poolId: string) =>
  (await newest(db, poolId, sql`m.announcement`, 1))[0] ?? null;

export async function readChat(db: Db, poolId: string, query: PageQuery): Promise<ChatView> {
  const rows = await newest(
    db,
    poolId,
    sql`m.position < ${upperBoundOf(query.cursor)}`,
    query.limit + 1,
  );
  const { items, nextCursor } = pageOf(rows, query.limit, ({ position }) => position);
  const muted = await db.rows<MutedMember>(sql`
    select m.user_id, u.username from chat_mutes m join users u on u.id = m.user_id
    where m.pool_id = ${poolId} order by u.username`);
  return { messages: items, nextCursor, pinned: await readPinned(db, poolId), muted };
}

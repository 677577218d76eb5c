import type { Tx } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import { publish } from '../streams/outbox.ts';

/** Takes a notice out of every bell, read or not. */
export async function retractBroadcast(tx: Tx, thread: string) {
  // This waits for a delivery that is under way, so the next statement sees what it wrote.
  await tx.rows(sql`delete from broadcasts where thread = ${thread}`);
  const removed = await tx.rows<{ id: string; userId: string }>(
    sql`delete from notifications where thread = ${thread} returning id, user_id`,
  );
  for (const { id, userId } of removed) {
    publish(tx, `user:${userId}`, 'notification:deleted', { id });
  }
}

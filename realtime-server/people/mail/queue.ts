import { after } from '#server/platform/clock.ts';
import type { MailKind } from '#domain/mail.ts';
import { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { DAY } from '#domain/time/display.ts';
import { type Entity, type Row, uuidKey } from '#server/platform/database/columns.ts';
import { defineEntity, p } from '@mikro-orm/core';

const KEPT_TRYING = 3 * DAY;

/** A mail is stored with the change that it tells of, and waits here until a server has taken it. */
export const PendingMail = defineEntity({
  name: 'PendingMail',
  tableName: 'pending_mails',
  properties: {
    id: uuidKey(),
    userId: p.uuid(),
    address: p.text(),
    /** An `address` mail is about the address itself, so it needs no confirmation and has no switch. */
    kind: p.text().$type<MailKind | 'address'>(),
    subject: p.text(),
    message: p.text(),
    /** The mail links to this page of the site. */
    path: p.text(),
    staleAt: p.datetime(),
    dueAt: p.datetime().index(),
    attempts: p.integer().default(0),
  },
});
export type PendingMail = Row<Entity<typeof PendingMail>>;

export type Mail = Pick<PendingMail, 'userId' | 'subject' | 'message' | 'path'> & {
  staleAt?: Date | undefined;
};

/** Queues each mail for its user, if they have confirmed an address and want that kind. */
export async function queueMails(tx: Tx, mails: (Mail & { kind: MailKind })[]) {
  if (!tx.settings.mail || mails.length === 0) return;
  const queued = await tx.rows(sql`
    insert into pending_mails (user_id, address, kind, subject, message, path, stale_at, due_at)
    select u.id, email, kind, subject, message, path,
      coalesce("staleAt", ${after(tx.now(), KEPT_TRYING)}), ${tx.now()}
    from jsonb_to_recordset(${json(mails)})
      as ("userId" uuid, kind text, subject text, message text, path text, "staleAt" timestamptz)
    join users u on u.id = "userId" and email_confirmed and kind <> all(mail_off)
    returning 1`);
  if (queued.length > 0) tx.wakeSweep('mail');
}

export async function queueMailTo(
  tx: Tx,
  address: string,
  { staleAt = after(tx.now(), KEPT_TRYING), ...mail }: Mail,
) {
  await tx.em.insert(PendingMail, {
    ...mail,
    id: crypto.randomUUID(),
    address,
    kind: 'address',
    staleAt,
    dueAt: tx.now(),
    attempts: 0,
  });
  tx.wakeSweep('mail');
}

import { type Addressed, composeMail } from './compose.ts';
import { errorCode, reasonOf } from '#server/platform/errors.ts';
import type { Site } from '#server/platform/site.ts';
import { excerptOf } from '#domain/protocol/fields.ts';
import { readSiteRules } from '#server/platform/site-rules.ts';
import { openTransport } from './transport.ts';
import { sql } from '#server/platform/database/sql.ts';
import { forgetFact, readFact, setFact } from '#server/platform/site-facts.ts';
import { PendingMail } from './queue.ts';
import { Db, Writer } from '#server/platform/database/database.ts';
import { z } from 'zod';

const PROBLEM_FACT = 'mail_problem';

/** Says why the last mail could not be sent, unless one has been sent since. */
export const lastMailProblem = (db: Db) => readFact(db, PROBLEM_FACT);

/** The first wait outlasts any send, so it is also the claim. Each is twice the last, up to an hour. */
async function claimNext(db: Writer) {
  const [mail] = await db.rows<Addressed & { wanted: boolean }>(sql`
    update pending_mails m set attempts = attempts + 1, due_at = ${db.now()}::timestamptz
      + least(interval '1 h', interval '2 min' * 2 ^ least(attempts, 5))
    from users u
    where u.id = m.user_id and m.id = (
      select id from pending_mails where due_at <= ${db.now()}
      order by due_at limit 1 for update skip locked)
    returning m.*, u.time_zone, u.mail_secret, kind = 'address'
      or (email_confirmed and email = address and kind <> all(mail_off)) as wanted`);
  return mail;
}

const aboutRecipient = z.object({
  command: z.literal('RCPT TO'),
  responseCode: z.number(),
  response: z.string(),
});
const LOGIN_REQUIRED = 530;
const POLICY_REFUSAL = /^\d+[ -]5\.7\./;

/** Sends what is due. A fault of the mail server's own ends the run, since the rest would meet it too. */
export async function sweepMail(site: Site, ownUrl: string) {
  const { settings, log, stopping } = site;
  const db = site.db.writer();
  if (!settings.mail || (await db.em.count(PendingMail, { dueAt: { $lte: db.now() } })) === 0)
    return;
  const sender = { name: (await readSiteRules(db)).name, url: ownUrl, from: settings.mail.from };
  const transport = await openTransport(settings.mail.url);

  async function isDoneWith(mail: Addressed) {
    try {
      await transport.sendMail(composeMail(mail, sender));
      await forgetFact(db, PROBLEM_FACT);
      return true;
    } catch (error) {
      const refusal = aboutRecipient.safeParse(error).data;
      if (!refusal) throw error;
      log.warn(
        { userId: mail.userId, code: refusal.responseCode },
        'The mail server refused a recipient',
      );
      // A server that will not relay for the site says so here too, and then no mail would go at all.
      if (refusal.responseCode === LOGIN_REQUIRED || POLICY_REFUSAL.test(refusal.response))
        throw error;
      await setFact(db, PROBLEM_FACT, excerptOf(reasonOf(error)));
      return refusal.responseCode >= 500;
    }
  }

  try {
    while (!stopping.aborted) {
      const mail = await claimNext(db);
      if (!mail) break;
      const needless = !mail.wanted || mail.staleAt <= db.now();
      if (needless || (await isDoneWith(mail))) await db.em.nativeDelete(PendingMail, mail.id);
    }
  } catch (err) {
    log.warn({ code: errorCode(err) }, 'Mail could not be sent, and will be tried again');
    await setFact(db, PROBLEM_FACT, excerptOf(reasonOf(err)));
  } finally {
    transport.close();
  }
}

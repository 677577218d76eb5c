import { formatTime } from '#domain/time/display.ts';
import { withConnection } from './connection.ts';
import { separateTimes, timeInText } from '#domain/time/timed-text.ts';
import { RESTORED_FACT } from '#server/money/unbooked/records.ts';
import { withDatabase } from '../commands/with-database.ts';
import { StartupError } from '#server/platform/errors.ts';
import type { Settings } from '#server/platform/settings.ts';
import type pg from 'pg';
import { z } from 'zod';

export const AFTER_RESTORE = `Withdrawals are paused. Start the site and open /admin/funds, which lists each payment that the
node has and the books lack. Assign them all, and then resume withdrawals there.
Everyone is logged out. Passwords that were changed since then, and recovery codes that were spent,
work again, and later suspensions are lifted. Each player's bell says so. Administrators, payout
addresses and linked wallets are as they were then too, so check who has the role in /admin/people.`;

const NOTICE =
  'Anything done on this site after %s was lost, so check your entries and picks. If you changed your password or used a recovery code since then, the old one works again: change it in Settings.';

/** The database has gone back in time, and the node and the players have not. */
export async function afterRestore(client: pg.Client, takenAt: string) {
  const restored = `The site was restored from a backup of ${formatTime(takenAt)}`;
  const notice = separateTimes(NOTICE.replace('%s', timeInText(new Date(takenAt))));
  const run = (statement: string, ...values: string[]) => client.query(statement, values);
  await run(
    `insert into site_facts (key, value) values ('withdrawals_paused', $1)
     on conflict (key) do update set value = excluded.value || '. ' || site_facts.value`,
    restored,
  );
  // The backup may itself be of a site that had yet to be compared with its node.
  await run(
    `insert into site_facts (key, value) values ($1, $2)
     on conflict (key) do update set value = least(excluded.value, site_facts.value)`,
    RESTORED_FACT,
    takenAt,
  );
  // An unsent withdrawal is refunded on expiry without asking the node, yet it may be sent by now.
  await run(`update withdrawals set attempts = 1 where status = 'pending' and attempts = 0`);
  // A session may have been ended since, and a prize or a mail may have been sent.
  for (const table of [
    'user_sessions',
    'lightning_auth_requests',
    'pending_payouts',
    'pending_mails',
  ])
    await run(`delete from ${table}`);
  await run(
    `insert into notifications (user_id, type, title, message, times, created_at)
     select id, 'site_restored', 'The site was restored from a backup', $1, $2, now() from users`,
    notice.message,
    JSON.stringify(notice.times),
  );
  await run('insert into admin_log (message, created_at) values ($1, now())', restored);
}

/** Does the same for a database that was restored by other means. Returns what to print. */
export async function markRestored(settings: Settings, time: string) {
  if (!z.iso.datetime({ offset: true }).safeParse(time).success || new Date(time) > new Date())
    throw new StartupError(
      'Give the past time that the database went back to, such as 2026-09-13T17:00:00Z',
    );
  // Opening it brings its tables up to date.
  await withDatabase(settings, () => Promise.resolve());
  await withConnection(settings, 'mark the restore', async (client) => {
    await client.query('begin');
    await afterRestore(client, new Date(time).toISOString());
    await client.query('commit');
  });
  return AFTER_RESTORE;
}

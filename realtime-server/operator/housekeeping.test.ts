import { expect, it } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { newWallet, signedBy } from '#testing/login-wallet.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { SESSION_LIFETIME } from '#server/people/accounts/sessions.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();

async function leftAfter(milliseconds) {
  site.clock.set(site.clock.in(milliseconds));
  await site.runSweep('housekeeping');
  return site.parts.db.reader().one(sql`
    select exists (select from outbox where stream like 'user:%') as events,
      exists (select from lightning_auth_requests) as sign_ins,
      exists (select from stream_counters where stream like 'login:%') as counters,
      exists (select from user_sessions) as sessions`);
}

it('prunes events, sign-ins and sessions, each once it has lapsed', async () => {
  await (await site.register()).deposit(100);
  await signedBy(newWallet(), site.visitor());

  const none = { events: false, signIns: false, counters: false, sessions: false };
  expect(Object.values(await leftAfter(MINUTE))).toEqual([true, true, true, true]);
  expect(await leftAfter(DAY)).toEqual({ ...none, sessions: true });
  expect(await leftAfter(SESSION_LIFETIME)).toEqual(none);
});

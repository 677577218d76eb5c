import { expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { startSite } from '#testing/site.ts';
import { sql } from '#server/platform/database/sql.ts';
import { BATCH } from './unpicked.ts';

const site = siteForFile({ settings: { MAX_POOL_SIZE: '10000' } });
const ENTRANTS = 2 * BATCH + 1;

it('reminds everyone once, a batch at a time, with two servers sweeping', async () => {
  const other = await startSite({ store: site.store, clock: site.clock });
  onTestFinished(other.stop);
  const { pool } = await openPool(site, { entrants: 1, maxParticipants: 10_000 });
  const db = site.parts.db.writer();
  // Registering this many would take minutes.
  await db.rows(sql`
    with made as (
      insert into users (username, username_key, password, auth_type, created_at)
      select 'u' || n, 'u' || n, 'unusable', 'username', ${db.now()}
      from generate_series(2, ${ENTRANTS}) n
      returning id
    )
    insert into pool_participants (pool_id, user_id, joined_at, paid_sats)
    select ${pool.id}, id, ${db.now()}, 0 from made`);

  site.clock.set(site.clock.in(DAY - HOUR));
  const sweepBoth = () => Promise.all([site, other].map(({ runSweep }) => runSweep('reminders')));
  await sweepBoth();
  const { transactions } = await db.one(sql`
    select count(distinct xmin::text) as transactions from notifications where type = 'picks_due'`);
  // Once read, a reminder that was sent again would be a second row.
  await db.rows(sql`update notifications set read = true`);
  site.clock.set(site.clock.in(HOUR / 2));
  await db.rows(sql`delete from reminder_rounds`);
  await sweepBoth();

  expect(transactions).toBe(3);
  expect(
    await db.one(sql`
      select count(*) as sent, count(distinct user_id) as users
      from notifications where type = 'picks_due'`),
  ).toEqual({ sent: ENTRANTS, users: ENTRANTS });
});

import { expect, it, onTestFinished } from 'vitest';
import { adminIds } from '#server/people/notifications/notify.ts';
import { sql } from '#server/platform/database/sql.ts';
import { Entry } from '#server/pools/records/entry.ts';
import { lockPoolRow } from '#server/pools/records/locks.ts';
import { linkWallet, logInByWallet, newWallet } from '#testing/login-wallet.ts';
import { openPool, upcomingGames } from '#testing/pools.ts';
import { runCommand } from '#testing/process.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';
import { scratchFolder } from '#testing/stores.ts';
import { grantAdmin, resetPasswordOf, revokeAdmin } from './accounts.ts';
import { withDatabase } from './with-database.ts';

const site = siteForFile();

/** On connections of its own, so that the server hears of it only through PostgreSQL. */
const run = (command, username) => withDatabase(site.parts.settings, (db) => command(db, username));

async function listenAs(player) {
  const tab = await player.socket();
  await tab.subscribe(`user:${player.id}`);
  return tab;
}

it('reset-password prints a password, and closes every other way in', async () => {
  const [player, wallet] = [await site.register('Forgetful'), newWallet()];
  await linkWallet(wallet, player);
  await player.post('/api/auth/recovery-codes', { password: PASSWORD });
  await site.parts.db
    .writer()
    .rows(sql`update users set lightning_address = 'a@example.com' where id = ${player.id}`);
  const { calendarUrl } = await player.post('/api/reminders/calendar');
  const tab = await listenAs(player);

  const args = ['reset-password', 'FORGETFUL'];
  const { code, stdout } = await runCommand(site.store, scratchFolder(), args).exited;

  expect(code).toBe(0);
  await tab.receives('stream:closed');
  expect((await player.send('GET', '/api/auth/me')).status).toBe(401);
  await player.signIn('login', 'Forgetful', /^New password for Forgetful: (\S+)/.exec(stdout)[1]);
  expect((await player.get('/api/auth/me')).user).toMatchObject({
    recoveryCodesLeft: 0,
    lightningAddress: null,
  });
  expect((await player.send('GET', new URL(calendarUrl).pathname)).status).toBe(404);
  expect((await player.notifications())[0].title).toMatch(/operator reset your password/);
  expect((await logInByWallet(wallet, site.visitor())).id).not.toBe(player.id);
});

it('grant-admin reaches a cached session, and marks the pools that have not ended', async () => {
  const ended = await openPool(site, { entrants: 2, games: upcomingGames(site.clock, 1) });
  const [player] = ended.players;
  await ended.results({ gameResults: { g1: 'home' } });
  const [playing, apart] = [await openPool(site), await openPool(site)];
  await player.enter(playing.pool);
  const tab = await listenAs(player);
  await tab.subscribe(`pool:${playing.pool.id}`);
  expect((await player.send('GET', '/api/admin/ledger')).status).toBe(403);

  expect(await run(grantAdmin, player.username)).toMatch(/now an administrator. Marked 1 pool /);

  await tab.receives('account:updated', ({ isAdmin }) => isAdmin);
  await tab.receives('pool:updated', ({ adminPlaying }) => adminPlaying);
  await player.get('/api/admin/ledger');
  for (const { current } of [ended, apart]) expect((await current()).adminPlaying).toBe(false);
  expect(await run(grantAdmin, player.username)).toMatch(/already an administrator/);
});

it('grant-admin waits for a seat that is being taken', async () => {
  const { pool, creator, current } = await openPool(site);
  const { db } = site.parts;
  const waiters = sql`
    select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const { granting } = await db.transaction(async (tx) => {
    await lockPoolRow(tx, pool.id);
    tx.em.create(Entry, { poolId: pool.id, userId: creator.id, paidSats: 0, joinedAt: tx.now() });
    const started = grantAdmin(db, creator.username);
    await eventually(async () => (await db.reader().rows(waiters)).length > 0);
    return { granting: started };
  });
  await granting;
  expect((await current()).adminPlaying).toBe(true);
});

it('revoke-admin closes what the role opened, and unmarks a pool with no other', async () => {
  const [alone, shared, apart] = [await openPool(site), await openPool(site), await openPool(site)];
  const player = await site.register();
  for (const { pool } of [alone, shared]) await player.enter(pool);
  await site.admin.enter(shared.pool);
  await run(grantAdmin, player.username);
  await eventually(async () => (await player.send('GET', '/api/admin/ledger')).status === 200);
  const tab = await listenAs(player);
  expect((await tab.subscribe(`members:${apart.pool.id}`)).success).toBe(true);

  const args = ['revoke-admin', player.username];
  const { stdout } = await runCommand(site.store, scratchFolder(), args).exited;

  expect(stdout).toMatch(/no longer an administrator/);
  expect((await tab.receives('stream:closed')).stream).toBe(`members:${apart.pool.id}`);
  expect((await player.send('GET', '/api/admin/ledger')).status).toBe(403);
  expect((await alone.current()).adminPlaying).toBe(false);
  expect((await shared.current()).adminPlaying).toBe(true);
  expect(await run(revokeAdmin, player.username)).toMatch(/is not an administrator/);
});

it('revoke-admin leaves one administrator, even when all are revoked at once', async () => {
  const other = await startSite();
  onTestFinished(() => other.stop());
  const { db } = other.parts;
  const { username } = await other.register();
  await grantAdmin(db, username);

  const outcomes = await Promise.allSettled(
    ['admin', username].map((name) => revokeAdmin(db, name)),
  );

  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/only administrator/),
  ]);
  expect(await adminIds(db.reader())).toHaveLength(1);
});

it.each([resetPasswordOf, grantAdmin, revokeAdmin])(
  'names an account that does not exist',
  async (command) => {
    await expect(command(site.parts.db, 'nobody')).rejects.toThrow('No account is called "nobody"');
  },
);

it("logging out everywhere reaches another server's cache and sockets", async () => {
  const twin = await startSite({ store: site.store, clock: site.clock });
  try {
    const player = await site.register();
    const phone = await twin.visitor().signIn('login', player.username, PASSWORD);
    const tab = await listenAs(phone);
    await player.post('/api/auth/logout-everywhere');
    await tab.receives('stream:closed');
    expect((await phone.send('GET', '/api/auth/me')).status).toBe(401);
  } finally {
    await twin.stop();
  }
});

import { poolForm } from '#testing/pools.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';
import { restore } from './restore.ts';
import { newBackupFile, vacantPostgres } from '#testing/backups.ts';
import { backUp } from './back-up.ts';
import { expect, it, onTestFinished } from 'vitest';
import { readSettings } from '#server/settings.ts';
import { SystemClock } from '#testing/clock.ts';
import { runCommand } from '#testing/process.ts';

/** A site on the LND double, with a backup, which `restored` starts again from. */
async function siteWithBackup() {
  const clock = new SystemClock();
  const lnd = await startLnd(clock);
  const settings = { ...lnd.settings, LOG_LEVEL: 'silent' };
  const scene = { lnd, site: await startSite({ settings, clock }) };
  onTestFinished(async () => {
    await scene.site.stop();
    lnd.stop();
  });
  const invoiceFor = (player, amount) =>
    player.post('/api/payments/lightning', { type: 'deposit', amount });
  async function deposit(player, amount) {
    const payment = await invoiceFor(player, amount);
    lnd.invoices.settle(payment);
    await player.get(`/api/payments/${payment.paymentHash}/status`);
  }
  async function send(player, sats, how) {
    const payable = lnd.payments.payable(sats, how);
    await player.post('/api/withdrawals', { invoice: payable.invoice });
    await eventually(() => payable.status);
    return payable;
  }
  const ada = await scene.site.register('Ada');
  await deposit(ada, 5000);
  const file = newBackupFile();
  await backUp(readSettings(scene.site.store), file);

  async function restored() {
    await scene.site.stop();
    const store = await vacantPostgres();
    await restore(readSettings(store), file);
    const { admin } = (scene.site = await startSite({ settings, clock, store }));
    const list = async () => (await admin.get('/api/admin/unbooked')).payments;
    return {
      site: scene.site,
      list,
      assign: async (sats, body) =>
        admin.send(
          'POST',
          `/api/admin/unbooked/${(await list()).find((each) => each.sats === sats).id}`,
          body,
        ),
      resume: (more) =>
        admin.send('PUT', '/api/admin/withdrawals/paused', { paused: false, ...more }),
      balance: async () => (await admin.get(`/api/admin/users/${ada.id}`)).user.balance,
    };
  }
  return {
    lnd,
    ada,
    toAda: { to: 'player', playerId: ada.id },
    invoiceFor,
    deposit,
    send,
    restored,
  };
}

it('lists what moved since the backup, and resumes only once each is assigned', async () => {
  const { lnd, ada, toAda, deposit, send, restored } = await siteWithBackup();
  await send(ada, 3000, { feeMsat: 2500 });
  await send(ada, 400, { fails: 'NO_ROUTE' });
  await deposit(ada, 700);
  lnd.invoices.settle({
    paymentHash: lnd.invoices
      .add({ value_msat: 90_000, memo: 'My own', expiry: 60 })
      .r_hash.toString('hex'),
  });
  const { site, list, assign, resume, balance } = await restored();

  expect((await ada.at(site.url).send('GET', '/api/auth/me')).status).toBe(401);
  const again = await site.visitor().signIn('login', 'Ada', PASSWORD);
  expect((await again.notifications())[0].message).toMatch(
    /password or used a recovery code since then, the old one works again/,
  );
  expect((await resume({ acceptRisk: true })).body.code).toBe('unassigned_payments');
  const { pool } = await again.post('/api/pools', poolForm(site.clock));
  const funding = await again.send('POST', `/api/pools/${pool.id}/fund`, {});
  expect([pool.status, funding.body.code]).toEqual(['awaiting_funding', 'balances_in_doubt']);
  const listed = (await list()).map(({ sats, incoming, likelyOwner }) => [
    sats,
    incoming,
    likelyOwner?.username,
  ]);
  expect(listed.toSorted(([a], [b]) => a - b)).toEqual([
    [90, true, undefined],
    [700, true, 'Ada'],
    [3003, false, undefined],
  ]);

  const twice = await Promise.all(
    [assign(700, toAda), assign(700, toAda)].map((each) => each.catch(() => ({ status: 409 }))),
  );
  expect(twice.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  await assign(3003, toAda);
  await assign(90, { to: 'outside' });
  expect([await list(), (await resume()).status, await balance()]).toEqual([[], 200, 2697]);
  expect(await site.admin.get('/api/admin/ledger')).toMatchObject({
    balanced: true,
    received: 2697,
    nodeBalance: 2787,
  });
});

it('has the operator bear what a balance lacks, and resumes into a shortfall, only when told to', async () => {
  const { ada, toAda, deposit, send, restored } = await siteWithBackup();
  await deposit(ada, 2000);
  await send(ada, 6000);
  const { site, assign, resume, balance } = await restored();
  expect((await assign(6000, toAda)).body.message).toMatch(
    /Ada has only 5,000 sats.*other 1,000 sats/,
  );
  await assign(6000, { ...toAda, operatorCovers: true });
  await assign(2000, toAda);
  expect([await balance(), await site.admin.get('/api/admin/ledger')]).toMatchObject([
    2000,
    { fees: -1000, balanced: true },
  ]);
  expect((await resume()).body).toMatchObject({
    code: 'risk_not_accepted',
    message: 'The node holds less than is owed',
  });
  await resume({ acceptRisk: true });
  expect((await site.admin.get('/api/admin/log')).lines[0].message).toBe(
    'Resumed withdrawals. The node holds less than is owed',
  );
});

it('follows a payment that is still in flight, and an invoice that is paid after resuming', async () => {
  const { lnd, ada, toAda, invoiceFor, send, restored } = await siteWithBackup();
  const flying = await send(ada, 1000, { held: true, fault: 'drop' });
  const open = await invoiceFor(ada, 300);
  const { site, list, assign, resume, balance } = await restored();
  expect(await list()).toMatchObject([{ sats: 1000, inFlight: true }]);
  await assign(1000, toAda);
  expect([(await resume()).status, await balance()]).toEqual([200, 3990]);

  flying.resolve('NO_ROUTE');
  lnd.invoices.settle(open);
  const [adopted] = (await site.admin.get('/api/admin/withdrawals')).withdrawals;
  if (adopted) await site.admin.post(`/api/admin/withdrawals/${adopted.id}/check`);
  await site.runSweep('unbooked');
  expect((await site.admin.get('/api/admin/needs')).needs.map(({ title }) => title)).toContain(
    '1 payment to assign',
  );
  await assign(300, toAda);
  expect([await balance(), flying.requests.length]).toEqual([5300, 1]);
});

it('does not resume on a node that cannot be asked, nor in silence on one that will not list', async () => {
  const { lnd, restored } = await siteWithBackup();
  const { resume } = await restored();
  lnd.faults.ListPayments = 'error';
  expect((await resume({ acceptRisk: true })).status).toBe(503);
  lnd.faults.ListPayments = 'forbidden';
  expect((await resume()).body.message).toMatch(/nothing was compared/);
  expect((await resume({ acceptRisk: true })).status).toBe(200);
});

it('does the same for a database that was restored by other means', async () => {
  const site = await startSite();
  await site.stop();
  const mark = (time) => runCommand(site.store, undefined, ['mark-restored', time]).exited;
  expect([(await mark('last night')).code, (await mark('2020-01-02T03:00:00+01:00')).code]).toEqual(
    [1, 0],
  );
  const again = await startSite({ store: site.store });
  onTestFinished(again.stop);
  expect((await site.admin.at(again.url).send('GET', '/api/auth/me')).status).toBe(401);
  expect((await again.admin.get('/api/admin/unbooked')).restoredFrom).toBe(
    '2020-01-02T02:00:00.000Z',
  );
});

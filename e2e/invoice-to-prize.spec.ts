import { parsePaymentRequest } from 'invoices';
import { Client } from '#testing/client.ts';
import { runCommand } from '#testing/process.ts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { unreliableLink } from './support/link.ts';
import {
  addGames,
  balance,
  button,
  card,
  expectToast,
  field,
  inspect,
  logIn,
  openTab,
  register,
  scan,
  standings,
} from './support/pages.ts';

const MATCHUPS = [
  ['Dallas Cowboys', 'Philadelphia Eagles'],
  ['Kansas City Chiefs', 'Los Angeles Chargers'],
  ['Baltimore Ravens', 'Buffalo Bills'],
];

async function openInvoice(page) {
  await button(page.getByRole('article', { name: 'Sunday Sats' }), 'Join Pool').click();
  const dialog = page.getByRole('dialog', { name: 'Lightning Payment' });
  await button(dialog, 'Create Lightning Invoice').click();
  const invoice = await field(dialog, 'Lightning invoice').inputValue();
  expect(await scan(dialog.getByRole('img', { name: /QR code/ }))).toBe(
    `lightning:${invoice}`.toUpperCase(),
  );
  expect(parsePaymentRequest({ request: invoice })).toMatchObject({
    tokens: 1000,
    network: 'regtest',
  });
  return invoice;
}

async function pick(page, teams, guess) {
  for (const team of teams) await button(page, new RegExp(team)).click();
  await field(page, /^Tiebreaker/).fill(guess);
  await button(page, 'Submit All Picks').click();
  await expectToast(page, 'Picks Submitted!');
  await expect(page.getByText('3 of 3 saved')).toBeVisible();
}

async function enterResults(page, winners) {
  for (const [index, team] of Object.entries(winners)) {
    await field(page, 'Winner').nth(Number(index)).selectOption({ label: team });
  }
  await button(page, "Process Week 1 Pick 'Em Results").click();
  await button(page, /^(Lock and Process|End the Pool)$/).click();
  await expectToast(page, 'Weekly results processed successfully!');
}

let server, link;
test.afterEach(async () => {
  link?.close();
  await server?.stop();
});

test("a paid Pick 'Em pool, from invoice to prize, on the built command with no settings", async ({
  openBrowser,
}) => {
  server = runCommand({});
  const { url, login } = await server.ready();
  link = await unreliableLink(url);
  const creator = await openBrowser(url, DESKTOP);
  const alice = await openBrowser(url, DESKTOP);
  const bob = await openBrowser(link.url, PHONE);
  const api = await new Client(url).signIn('login', login.username, login.password);

  await test.step('three people register, and one creates a pool', async () => {
    for (const [name, page] of Object.entries({ carol: creator, alice, bob })) {
      await page.goto('/');
      await register(page, name);
      await expect(page.getByText('No Pools Yet')).toBeVisible();
    }
    await creator.getByRole('link', { name: 'Create First Pool' }).click();
    await field(creator, 'Pool Name').fill('Sunday Sats');
    await field(creator, /^Tiebreaker Question/).fill('Total points in the last game?');
    await field(creator, 'Week').selectOption('Week 1');
    await addGames(creator, MATCHUPS);
    await field(creator, '1st Place (%)').fill('70');
    await field(creator, '2nd Place (%)').fill('30');
    await inspect(creator, 'create-desktop');
    await button(creator, 'Create Lightning Pool').click();
    await expectToast(creator, "Pick 'Em Pool Created Successfully");
    expect((await api.get('/api/admin/ledger')).fees).toBe(1000);
  });

  await test.step('the others pay, and the creator watches', async () => {
    const glance = creator.getByLabel('At a glance');
    await expect(bob.getByRole('article')).toBeVisible();
    await inspect(bob, 'home-phone');

    await openInvoice(alice);
    await button(alice, 'Pay with Wallet').click();
    await expectToast(alice, 'Payment Successful');
    await expect(glance).toContainText(/1,000 sats.*1 of 16/);

    // Paid from outside the browser, so only the push can tell the dialog.
    const invoice = await openInvoice(bob);
    await inspect(bob, 'invoice-phone');
    await api.pay({ invoice });
    await expectToast(bob, 'Payment Successful');
    await expect(glance).toContainText(/2,000 sats.*2 of 16/);

    await button(creator, 'Notifications, 2 unread').click();
    await expect(
      creator.getByText('bob joined Sunday Sats. 2 of 16 entries are taken.'),
    ).toBeVisible();
    await inspect(creator, 'bell-desktop');
  });

  await test.step("they pick, and neither sees the other's picks", async () => {
    await pick(alice, ['Cowboys', 'Chargers', 'Bills'], '48');
    await pick(bob, ['Eagles', 'Chiefs', 'Ravens'], '41');
    for (const [page, own, rival] of [
      [alice, 'alice', 'bob'],
      [bob, 'bob', 'alice'],
    ]) {
      await openTab(page, 'Everyone');
      await expect(field(page, `Picks of ${own}`)).toBeVisible();
      await expect(field(page, `Picks of ${rival}`)).toHaveCount(0);
    }
    await openTab(bob, 'Picks');
    await inspect(bob, 'picks-phone');
    await inspect(alice, 'picks-desktop');
    await openTab(bob, 'Leaderboard');
  });

  await test.step('idle pages make no request', async () => {
    const requests = [];
    for (const page of [creator, alice, bob])
      page.on('request', (request) => requests.push(request.url()));
    // Longer than the intervals at which a polling client would ask for pools and the bell.
    await alice.waitForTimeout(6000);
    expect(requests).toEqual([]);
  });

  const admin = await openBrowser(url, DESKTOP);
  let reloads = 0;
  for (const page of [alice, bob]) page.on('load', () => reloads++);

  await test.step('a result reorders both leaderboards, and reveals that game alone', async () => {
    await admin.goto('/admin');
    await logIn(admin, login);
    await field(admin, 'Pool').selectOption({ label: "Sunday Sats (NFL Pick 'Em)" });
    await expect(admin.getByText('6 picks submitted')).toBeVisible();
    await inspect(admin, 'admin-desktop');
    await expect(standings(alice)).toHaveText([/alice/, /bob/]);

    await enterResults(admin, { 0: 'Philadelphia Eagles' });

    for (const page of [alice, bob])
      await expect(standings(page)).toHaveText([/bob.*1 pt/, /alice.*0 pts/]);
    await expect(field(alice, 'Picks of bob').getByRole('cell')).toHaveText([
      '1',
      /Right.*Eagles/,
      /Hidden/,
      /Hidden/,
      '',
    ]);
  });

  await test.step('the last results pay the prizes, while one browser is cut off', async () => {
    link.cut();
    await expect(bob.getByText(/Reconnecting/)).toBeVisible();
    await inspect(bob, 'reconnecting-phone');

    await field(admin, /^Tiebreaker answer/).fill('47');
    await enterResults(admin, { 1: 'Los Angeles Chargers', 2: 'Buffalo Bills' });

    await expect(card(alice, 'Pool champion')).toContainText(
      /POOL CHAMPION.*alice.*2 pts.*1,400 sats/,
    );
    await expect(balance(alice)).toHaveText('1,400 sats');
    await expect(balance(bob)).toHaveText('0 sats');

    link.mend();
    await expect(bob.getByText(/Reconnecting/)).toHaveCount(0);
    await expect(standings(bob)).toHaveText([/alice.*Won 1,400 sats/, /bob.*Won 600 sats/]);
    await expect(card(bob, 'Pool champion')).toContainText('alice');
    await expect(balance(bob)).toHaveText('600 sats');
    await expect(field(bob, /^Tiebreaker/)).toHaveAccessibleDescription(/The answer is 47/);
    await inspect(bob, 'champion-phone');
    await inspect(alice, 'champion-desktop');
  });

  expect(reloads).toBe(0);
  expect(await api.get('/api/admin/ledger')).toMatchObject({
    balanced: true,
    pots: 0,
    userBalances: 2000,
  });
});

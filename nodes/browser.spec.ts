import { decodeLnurl } from '#domain/money/lnurl.ts';
import { winners } from '#testing/pools.ts';
import { expect, PHONE, test as base } from '../e2e/support/fixtures.ts';
import { confirmWithdrawal, startPool, submitPicks } from '../e2e/support/journey.ts';
import {
  addGames,
  balance,
  button,
  card,
  expectToast,
  field,
  inspect,
  scan,
} from '../e2e/support/pages.ts';
import { LiveSite } from './support/live-site.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, provide) {
    const site = new LiveSite();
    try {
      await site.open({ settings: { PAYOUT_REVIEW_MINUTES: '1' } });
      await provide(site);
    } finally {
      await site.close();
    }
  },
});

const codeOn = (page) => scan(page.getByRole('img', { name: /QR code/ }));

test('a pool is played from a scanned invoice to a withdrawn prize', async ({ site, browseAs }) => {
  const { wallet } = site.network;
  const payWhatIsShown = async (page) =>
    wallet.pay({ invoice: (await codeOn(page)).toLowerCase().replace('lightning:', '') });
  await site.fundReserve();
  const [creator, winner] = [await site.register(), await site.register()];

  const desktop = await browseAs(creator, '/create-pool');
  await startPool(desktop, "NBA Pick 'Em");
  await addGames(desktop, [['Boston Celtics', 'Miami Heat']]);
  await button(desktop, 'Create Lightning Pool').click();
  await payWhatIsShown(desktop);
  await expectToast(desktop, 'Your pool is open for entries.');
  const { pathname } = new URL(desktop.url());
  const { pool } = await creator.get(`/api${pathname}`);
  const [{ gameId }] = (await creator.get(`/api${pathname}/games`)).games;

  const phone = await browseAs(winner, pathname, PHONE);
  await button(phone, 'Join Pool').click();
  await button(phone, 'Create Lightning Invoice').click();
  await expect(field(phone, 'Lightning invoice')).toBeVisible();
  await inspect(phone, 'nodes-invoice-phone');
  await payWhatIsShown(phone);
  await expectToast(phone, 'Payment Successful');
  await phone.getByRole('main').getByText('Miami Heat').first().click();
  await submitPicks(phone);
  for (const rival of [await site.register(), await site.register()]) {
    await site.pay(rival, await rival.invoice(pool));
    await rival.put(`/api${pathname}/sheet`, winners({ [gameId]: 'away' }));
  }
  await site.checkBooks();

  await site.admin.post(`/api${pathname}/results`, { gameResults: { [gameId]: 'home' } });
  await expect(phone.getByText('Settling').first()).toBeVisible();
  await expect(balance(phone)).toHaveText('3,000 sats', { timeout: 90_000 });

  await phone.goto('/wallet');
  const pasted = await wallet.invoice(1000);
  await phone.getByRole('tab', { name: 'Invoice' }).click();
  await field(phone, 'Lightning Invoice').fill(pasted.invoice);
  await confirmWithdrawal(phone);
  await expect(balance(phone)).toHaveText('1,998 sats');

  await phone.getByRole('tab', { name: 'Scan' }).click();
  await button(phone, 'Show Withdraw Code').click();
  const offer = await (await fetch(decodeLnurl(await codeOn(phone)))).json();
  const scanned = await wallet.invoice(offer.maxWithdrawable / 1000);
  await fetch(`${offer.callback}?k1=${offer.k1}&pr=${scanned.invoice}`);
  await expect(card(phone, 'Recent Withdrawals')).toContainText(
    /1,978 sats.*Paid.*fee: 3 sats.*1,000/,
  );
  for (const invoice of [pasted, scanned])
    expect((await wallet.lookUp(invoice)).state).toBe('SETTLED');
  await site.checkBooks();

  const admin = await browseAs(site.admin, '/admin/funds');
  await expect(card(admin, 'The Node')).toContainText('Spendable1,017 sats');
  await inspect(admin, 'nodes-funds-desktop');
});

import { DAY } from '#domain/time/display.ts';
import { game, openPool } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { payInvoice } from './support/journey.ts';
import { button, card, field, openTab, register, standings, tab } from './support/pages.ts';
import { moveByKeyboard } from './support/ranking.ts';

const title = (page) => page.getByRole('heading', { level: 1 });
const menuItem = (page, name) => page.getByRole('menuitem', { name });

test("a public pool's invite seats a stranger, and its toast leaves the bars clear", async ({
  site,
  browseAs,
  openBrowser,
}) => {
  const { pool, creator } = await openPool(site);
  const host = await browseAs(creator, `/pools/${pool.id}`);
  await button(host, 'Invite').click();
  const page = await openBrowser(site.url, PHONE);
  await page.goto(await field(host, 'Invite link').inputValue());
  await register(page, 'stranger');
  await button(page, 'Pay with Wallet').click();
  await expect(card(page, 'Your Picks')).toBeVisible();
  await expect(title(page)).toBeFocused();
  // Reaching a toast pauses it. Once that one is dismissed, the next must still go by itself.
  await page.keyboard.press('F8');
  await page.keyboard.press('Escape');

  await button(page, /Cowboys/).click();
  await button(page, 'Submit All Picks').press('Enter');
  const toast = page.getByRole('listitem').filter({ hasText: 'Picks Submitted!' });
  await toast.evaluate((element) =>
    Promise.all(element.getAnimations().map(({ finished }) => finished)),
  );
  const [over, bar] = await Promise.all(
    [toast, tab(page, 'Picks')].map((part) => part.boundingBox()),
  );
  expect(over.y, 'the toast is below the bars').toBeGreaterThan(56 + bar.height);
  await expect(toast).toHaveCount(0);
  await expect(button(page, 'Submit All Picks')).toBeFocused();
});

test('the focus and the title follow a keyboard from page to page', async ({ site, browseAs }) => {
  const { pool, players } = await openPool(site, { entrants: 1, visibility: 'private' });
  const other = await openPool(site, { name: 'Open to All' });
  const page = await browseAs(players[0], '/', PHONE);
  await expect(card(page, 'My pools')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(title(page)).toBeFocused();

  await page
    .getByRole('navigation', { name: 'Shortcuts' })
    .getByRole('link', { name: 'Leaderboard' })
    .press('Enter');
  await expect(page).toHaveTitle('Pool Leaderboards · Stackwins');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([pool.name, other.pool.name]);
  await expect(title(page)).toBeFocused();

  await button(page, 'Menu').press('Enter');
  await menuItem(page, 'Add Sats').press('Enter');
  await payInvoice(page);
  await expect(button(page, 'Menu')).toBeFocused();

  await page.goto('/settings');
  await button(page, 'Get Calendar Address').press('Enter');
  await expect(card(page, 'Reminders')).toBeFocused();

  await page.goto('/no/such/page');
  await expect(page).toHaveTitle('404 Page Not Found · Stackwins');
});

test('a part whose script does not come offers a reload, and the page works on', async ({
  site,
  browseAs,
}) => {
  const page = await browseAs(await site.register(), '/icon.svg');
  await page.route('**/Bell-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('/');
  await expect(page.getByText('No Pools Yet')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(button(page, /^Notifications/)).toBeVisible();
});

function recordMotion() {
  window.motion = new Set();
  for (const type of ['animationstart', 'transitionrun'])
    addEventListener(type, () => window.motion.add(type), true);
  for (const method of ['animate', 'scrollTo', 'scrollBy']) {
    const original = Element.prototype[method];
    Element.prototype[method] = function (...given) {
      if (method === 'animate') window.motion.add('animate');
      if (given[0]?.behavior === 'smooth') window.motion.add('smooth scroll');
      return original.apply(this, given);
    };
  }
}

for (const [reducedMotion, expected] of Object.entries({
  'no-preference': ['animate', 'animationstart', 'smooth scroll', 'transitionrun'],
  reduce: [],
})) {
  test(`what moves when the motion preference is ${reducedMotion}`, async ({ site, browseAs }) => {
    const games = [1, 2, 3].map((n) => game(`g${n}`, `Away ${n}`, `Home ${n}`, site.clock.in(DAY)));
    const { pool, path, players, results } = await openPool(site, {
      entrants: 2,
      games,
      poolType: 'cfb-season',
    });
    await players[1].put(`${path}/sheet`, {
      picks: [{ gameId: 'g1', pick: 'home', confidence: 1 }],
    });
    const page = await browseAs(players[0], `/pools/${pool.id}`, { ...PHONE, reducedMotion });
    await page.evaluate(recordMotion);

    // From the foot of the screen, so that a step down has to scroll.
    await button(page, 'Move Away 1 @ Home 1').evaluate((one) => one.scrollIntoView(false));
    await moveByKeyboard(page, 'Away 1 @ Home 1', 'ArrowDown');
    await button(page, 'Invite').click();
    await button(page, 'Close').click();
    await openTab(page, 'Leaderboard');
    await standings(page).first().scrollIntoViewIfNeeded();
    await results({ gameResults: { g1: 'home' } });
    await expect(standings(page).first()).toContainText(players[1].username);

    const seen = async () => new Set(await page.evaluate(() => [...window.motion]));
    await expect.poll(seen).toEqual(new Set(expected));
  });
}

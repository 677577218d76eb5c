import { DAY, HOUR } from '#domain/time/display.ts';
import { game, openPool, winners } from '#testing/pools.ts';
import { newBrowser } from '#testing/push.ts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { button, card, field, inspect } from './support/pages.ts';

/** A test has no push service, so the browser is handed a subscription that leads nowhere. */
function pretendToSubscribe(subscription) {
  PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
}

test.use({ serviceWorkers: 'allow' });

test('my pools stay live, and reminders reach the app', async ({ site, browseAs }) => {
  const { pool, path, creator, players } = await openPool(site, { entrants: 1 });
  const [player] = players;
  await creator.put(path, { visibility: 'private' });
  const games = [game('g', 'DAL', 'PHI', site.clock.in(5 * HOUR))];
  const other = await openPool(site, { name: 'Last Fan Standing', poolType: 'survivor', games });
  await openPool(site, { name: '100% Office' });

  const page = await browseAs(player, '/', PHONE);
  const mine = card(page, 'My pools').getByRole('listitem');
  await expect(mine).toHaveText([/Sunday Sats.*Private.*3 picks to make/]);
  await player.enter(other.pool);
  await player.put(`${path}/sheet`, winners({ g2: 'home', g3: 'home' }));
  await expect(mine).toHaveText([/Last Fan.*1 pick to make/, /Sunday.*1 pick to make/]);
  await inspect(page, 'my-pools-phone');
  await site.goTo(site.clock.in(DAY));
  await expect(mine).toHaveText([/Sunday.*picks are in/, /Last Fan/]);

  await page.setViewportSize(DESKTOP.viewport);
  await field(page, 'Search pools').fill('%');
  await expect(page.getByRole('article')).toHaveText([/100% Office/]);
  await inspect(page, 'my-pools-search');
  await page.setViewportSize(PHONE.viewport);

  const { subscription } = newBrowser();
  await page.context().grantPermissions(['notifications']);
  await page.evaluate(pretendToSubscribe, subscription);
  await page.getByRole('link', { name: 'Reminders' }).click();
  await field(page, 'Notify me on this device').click();
  await expect(field(page, 'Notify me on this device')).toBeChecked();
  expect((await player.get('/api/reminders')).pushEndpoint).toBe(subscription.endpoint);
  await button(page, 'Get Calendar Address').click();
  await expect(field(page, 'Calendar address')).toHaveValue(/deadlines\.ics$/);
  await inspect(page, 'reminder-settings-phone');

  const devtools = await page.context().newCDPSession(page);
  const { errors, data: manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(manifest).icons)
    expect((await fetch(site.url + src)).headers.get('content-type')).toBe('image/png');

  const registered = new Promise((resolve) =>
    devtools.once('ServiceWorker.workerRegistrationUpdated', resolve),
  );
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  // A headless browser may show no notification and open no window, so the calls are recorded.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, more) => (self.shown = { title, ...more });
    self.clients.openWindow = async (url) => (self.opened = url);
  });
  const data = JSON.stringify({ title: '1 pick to make', message: 'Soon.', poolId: pool.id });
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId,
    data,
  });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: '1 pick to make', body: 'Soon.' });
  await worker.evaluate(() => {
    const tap = { notification: { ...self.shown, close() {} }, waitUntil() {} };
    self.dispatchEvent(Object.assign(new Event('notificationclick'), tap));
  });
  await expect.poll(() => worker.evaluate(() => self.opened)).toBe(`/pools/${pool.id}#picks`);

  await page.context().setOffline(true);
  await page.goto(`/pools/${pool.id}`);
  await expect(page.getByRole('heading', { name: 'Cannot reach Stackwins' })).toBeVisible();
  await inspect(page, 'offline-phone');
  await page.context().setOffline(false);

  await expect(page.getByRole('heading', { name: 'Sunday Sats' })).toBeVisible();
});

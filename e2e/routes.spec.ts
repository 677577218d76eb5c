import { readFileSync } from 'node:fs';
import { buyGifts, openPool } from '#testing/pools.ts';
import { CROWDED_SITE, crowdedPool } from './support/crowd.ts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { faultsOn, inspect } from './support/pages.ts';

/** From the router's own list, so that a new route is checked without being added here. */
function everyRoute() {
  const tree = readFileSync(new URL('../web/routeTree.gen.ts', import.meta.url), 'utf8');
  return [...new Set([...tree.matchAll(/fullPath: '(.*)'/g)].map(([, path]) => path))];
}

const FOR_VISITORS = new Set(['/auth', '/invite/$code', '/gift/$code', '/pools/$id/invite']);
const FOR_PLAYERS = new Set(['/', '/join-pool', '/leaderboard', '/settings', '/wallet']);

const NARROWEST = { ...PHONE, viewport: { width: 320, height: 640 } };

async function inspectAtBothWidths(page, path, name) {
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('output', { hasText: /^Loading/ })).toHaveCount(0);
  for (const { viewport, colorScheme } of [NARROWEST, DESKTOP]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await inspect(page, `route-${name.replace(/\W+/g, '-')}-${viewport.width}`);
  }
}

test.use({ siteOptions: CROWDED_SITE });

test('every route holds a crowd, on a dark phone and a light desktop', async ({
  site,
  browseAs,
  openBrowser,
}) => {
  test.slow();
  const { pool, path, player } = await crowdedPool(site);
  const { invite } = await site.admin.get(`${path}/invite`);
  const [gift] = await buyGifts(site.admin, (await openPool(site)).pool);
  const codes = { '/gift/$code': gift.split('/').at(-1) };
  const pages = {
    visitor: await openBrowser(site.url),
    player: await browseAs(player, '/icon.svg'),
    admin: await browseAs(site.admin, '/icon.svg'),
  };

  const routes = everyRoute();
  expect(routes).toContain('/pools/$id');
  for (const route of [...routes, '/no-such-page']) {
    const who = FOR_VISITORS.has(route) ? 'visitor' : FOR_PLAYERS.has(route) ? 'player' : 'admin';
    const id = route.startsWith('/admin/people') ? player.id : pool.id;
    const address = route
      .replace('$id', id)
      .replace('$kind', 'recaps')
      .replace('$code', codes[route] ?? invite.code);
    await inspectAtBothWidths(pages[who], address, route);
  }
  for (const tab of ['picks', 'leaderboard', 'chat', 'everyone', 'details']) {
    await pages.player.goto('/icon.svg');
    await inspectAtBothWidths(pages.player, `/pools/${pool.id}#${tab}`, `playing-${tab}`);
  }
});

test('the inspection sees an accessibility fault and sideways scrolling', async ({ page }) => {
  await page.setContent('<button></button><p style="width: 200vw">Wide</p>');
  expect(await faultsOn(page)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^button-name/), 'The page scrolls sideways']),
  );
});

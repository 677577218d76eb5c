import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { startSite } from '#testing/site.ts';
import { lossyProxy } from './lossy-proxy.ts';

export const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark', hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: 'light' };

export const WEB_ROOT = fileURLToPath(new URL('../../dist/web', import.meta.url));

// Chromium's own reports of a refused request or a lost connection, which tests cause on purpose.
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

export const test = base.extend({
  siteOptions: [{}, { option: true }],
  /** Whether `browseAs` goes through a proxy that drops the first answer to every change. */
  losesAnswers: [Boolean(process.env.LOSE_ANSWERS), { option: true }],

  async lossy({ site, losesAnswers }, provide) {
    const proxy = losesAnswers ? await lossyProxy(site.url) : undefined;
    await provide(proxy);
    proxy?.close();
  },

  /** A site in this process, whose clock the test moves. */
  async site({ siteOptions }, provide) {
    const site = await startSite({ webRoot: WEB_ROOT, ...siteOptions });
    await provide(site);
    await site.stop();
  },

  /** Opens a browser of its own for one person. An error in any of them fails the test. */
  async openBrowser({ browser, serviceWorkers }, provide) {
    const errors = [];
    const contexts = [];
    await provide(async (baseURL, device = DESKTOP) => {
      const context = await browser.newContext({ baseURL, serviceWorkers, ...device });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error' && !NETWORK_NOISE.test(message.text()))
          errors.push(message.text());
      });
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** A browser that holds an API client's session. */
  async browseAs({ site, lossy, openBrowser }, provide) {
    await provide(async (client, path, device) => {
      const page = await openBrowser(lossy?.url ?? site.url, device);
      const { user } = await client.get('/api/auth/me');
      await page
        .context()
        .addCookies([...client.cookies].map(([name, value]) => ({ name, value, url: site.url })));
      const storing = await page.addInitScript(
        (text) => localStorage.setItem('currentUser', text),
        JSON.stringify(user),
      );
      await page.goto(path);
      // Left in place, it would store the user again after a logout.
      await storing.dispose();
      return page;
    });
  },
});

export { expect };

import { defineConfig } from '@playwright/test';
import { canRunNodes, findChromium } from './testing/programs.ts';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'e2e' },
    ...(canRunNodes()
      ? [{ name: 'nodes', testDir: 'nodes', testMatch: '*.spec.ts', timeout: 480_000 }]
      : []),
  ],
  globalSetup: './e2e/support/global-setup.ts',
  workers: 2,
  timeout: 150_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['./e2e/support/no-skips-reporter.ts']],
  use: {
    actionTimeout: 15_000,
    // A request from a page that a service worker controls can slip past `page.route`.
    serviceWorkers: 'block',
    // Far from New York, so that any reliance on the browser's zone shows.
    timezoneId: 'Asia/Tokyo',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        // A test's page is too short-lived to repay V8's optimising, or its eager collecting.
        '--js-flags=--no-maglev --no-opt --min-semi-space-size=32 --max-semi-space-size=32',
      ],
    },
  },
});

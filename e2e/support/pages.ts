import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { PASSWORD } from '#testing/site.ts';

// Every page that is inspected parses it, so it is the minified build.
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const card = (page, name) => page.getByRole('region', { name, exact: true });
export const group = (scope, name) => scope.getByRole('group', { name, exact: true });
export const field = (scope, label) =>
  scope.getByLabel(label, { exact: typeof label === 'string' });
export const standings = (page) =>
  page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
export const balance = (page) => page.getByRole('status', { name: 'Balance' });

export async function expectToast(page, text) {
  await expect(page.getByRole('region', { name: /^Messages/ })).toContainText(text);
}

export async function register(page, username) {
  await page.getByRole('tab', { name: 'Register' }).click();
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expectToast(page, 'Account created successfully!');
}

export async function logIn(page, { username, password }) {
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill(password);
  await button(page, 'Login').click();
  await expectToast(page, 'Logged in successfully!');
}

/** What a wallet's camera would read. */
export async function scan(image) {
  const { data, width, height } = PNG.sync.read(await image.screenshot({ animations: 'disabled' }));
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export async function addGames(page, matchups) {
  for (const [away, home] of matchups) {
    await button(page, 'Add Game').click();
    await field(page, 'Away Team').last().fill(away);
    await field(page, 'Home Team').last().fill(home);
  }
}

export async function paste(page, noun, text) {
  // Chromium takes `fill` a line at a time, which for a season is far slower than a real paste.
  await field(page, `Paste the ${noun}`).evaluate((area, pasted) => {
    area.setRangeText(pasted, 0, area.value.length);
    area.dispatchEvent(new Event('input', { bubbles: true }));
  }, text);
  await button(page, 'Read Pasted Text').click();
}

/** For the imports that fill a form with whatever they read. */
export async function fillIn(page, noun, text) {
  await paste(page, noun, text);
  await button(page, /^Fill In \d+/).click();
}

/** Every rule that axe has on by default, and those of WCAG 2.2. */
export async function faultsOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}\n;undefined`);
  return page.evaluate(async () => {
    const rules = { 'target-size': { enabled: true } };
    // A bar at the bottom cuts through some button at any scroll position, which a scroll then frees.
    const bars = document.querySelectorAll('[class*="bottom-(--bottom-bar)"], [data-bottom-bar]');
    for (const bar of bars) bar.style.position = 'static';
    const { violations } = await window.axe.run({ rules, resultTypes: ['violations'] });
    for (const bar of bars) bar.style.position = '';
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ...(scrollWidth > clientWidth ? ['The page scrolls sideways'] : []),
    ];
  });
}

/** Fails on an axe violation or sideways scrolling. With SCREENSHOTS set, keeps a picture too. */
export async function inspect(page, name) {
  await page.evaluate(() => {
    const finite = document
      .getAnimations()
      .filter((a) => a.effect.getTiming().iterations !== Infinity);
    return Promise.allSettled(finite.map(({ finished }) => finished));
  });
  // From the top, or axe would judge whichever button the last step left half under a pinned bar.
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  if (fullPage) await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage });
  }
  await test.step(`inspect ${name}`, async () => expect.soft(await faultsOn(page)).toEqual([]));
}

/** Prints as the Print button would, on the smaller of the usual papers, and counts the pages. */
export async function pagesPrinted(page, name) {
  await page.evaluate(() => (window.print = () => {}));
  await button(page, 'Print').first().click();
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}.pdf`;
  const pdf = await page.pdf({ format: 'A4', preferCSSPageSize: true, ...(path && { path }) });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

export const tab = (page, name) =>
  page
    .getByRole('navigation', { name: 'Sections' })
    .getByRole('link', { name: new RegExp(`^(${name})`) });

export async function openTab(page, name) {
  await tab(page, name).click();
  await expect(tab(page, name)).toHaveAttribute('aria-current', 'page');
}

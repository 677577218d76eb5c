import { startDemo } from '#demo/demo.ts';
import { SUNDAY_LENGTH } from '#demo/replay.ts';
import { SUNDAY } from '#demo/sunday.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { TestClock } from '#testing/clock.ts';
import { newStore } from '#testing/stores.ts';
import { expect, PHONE, test, WEB_ROOT } from './support/fixtures.ts';
import { join, submitPicks } from './support/journey.ts';
import {
  balance,
  button,
  card,
  field,
  inspect,
  openTab,
  register,
  standings,
} from './support/pages.ts';

test('a visitor to the demo joins, picks, watches the table move and is paid', async ({
  openBrowser,
}) => {
  const clock = new TestClock();
  const place = { PORT: '0', LOG_LEVEL: 'error', ...(await newStore()) };
  const demo = await startDemo({ place, webRoot: WEB_ROOT, clock });
  const secondsIn = (seconds) => clock.set(demo.firstKickoff.getTime() + seconds * 1000);
  const url = `http://127.0.0.1:${demo.port}`;
  const [page, watcher] = [await openBrowser(url, PHONE), await openBrowser(url)];

  // The first Sunday is on already, and moves for someone who has not registered.
  await watcher.goto('/');
  await expect(card(watcher, 'Live Scores')).toContainText('1st');
  secondsIn(40);
  await expect(card(watcher, 'Live Scores')).toContainText('3rd');
  await expect(field(watcher, 'Leaders').getByRole('listitem').first()).toContainText(
    /\(bot\).*[1-9]\d* pts?/,
  );
  await inspect(watcher, 'front-door');

  await page.goto('/');
  await expect(page.getByText('Demo: play money, simulated players')).toBeVisible();
  await expect(card(page, 'Live Scores')).toBeVisible();
  await inspect(page, 'front-door-phone');
  await register(page, 'visitor');
  await page.getByRole('article', { name: "Sunday Pick 'Em #2" }).getByRole('link').click();

  await expect(card(page, 'Join Pool')).toBeVisible();
  await join(page);
  for (const [away, awayScore, home, homeScore] of SUNDAY) {
    const { nickname } = findTeam('nfl', awayScore > homeScore ? away : home);
    await button(card(page, 'Your Picks'), new RegExp(nickname)).click();
  }
  await submitPicks(page);

  await openTab(page, 'Chat');
  await expect(card(page, 'Conversation')).toContainText('-bot');

  secondsIn(SUNDAY_LENGTH / 1000 + 69);
  await openTab(page, 'Leaderboard');
  await expect(card(page, 'Live Scores').getByText('Winning').first()).toBeVisible();
  await expect(standings(page).first()).not.toContainText('0 pts');
  await expect(card(page, 'What Do I Need?')).toContainText(/first in [\d,]+ of 4,096/);
  await inspect(page, 'live-phone');
  await watcher.goto(page.url());
  await expect(card(watcher, 'Live Scores')).toContainText('4th');
  await inspect(watcher, 'live');
  await field(watcher, 'If it ended now').click();
  await expect(standings(watcher).first()).toContainText('0 pts');
  await expect(page.locator('#news')).toContainText(/ lead .*, \d+ to \d+/);

  secondsIn(SUNDAY_LENGTH / 500);
  await expect(card(page, 'Pool champion')).toContainText('visitor');
  await expect(balance(page)).not.toHaveText('0 sats');
  await expect(card(page, 'Live Scores')).toHaveCount(0);

  await page.goto('/');
  await expect(page.getByRole('article', { name: "Sunday Pick 'Em #3" })).toBeVisible();
  const { pools } = await (await fetch(`${url}/api/pools?status=completed`)).json();
  const named = (name) => pools.find((pool) => pool.name === `${name} #1`);
  expect(named('Playoff Bracket').winnerId).not.toBeNull();
  expect(named('Early Game Squares').weeklyPrizes).toHaveLength(3);
  expect(named('Call the Score').weeklyPrizes[0].status).toBe('paid');
  await page.getByRole('article', { name: 'Call the Score #1' }).getByRole('link').click();
  await button(card(page, 'Rank by Week'), 'Show').click();
  await expect(card(page, 'Rank by Week').getByRole('listitem')).toHaveCount(5);
  await expect(card(page, 'Rank by Week')).toContainText('Sunday night');
  await inspect(page, 'rank-chart-phone');
  await demo.stop();
});

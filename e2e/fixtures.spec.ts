import { scoreboardOf } from '#demo/scoreboard.ts';
import { startFeed } from '#testing/feed.ts';
import { expect, PHONE, test as base } from './support/fixtures.ts';
import { finishPool, startPool } from './support/journey.ts';
import { button, card, expectToast, field, group, inspect, paste } from './support/pages.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async siteOptions({}, provide) {
    const feed = await startFeed();
    const game = { season: 2027, week: 1, state: 'pre', kickoff: '2026-09-05T17:00Z' };
    feed.scoreboard = scoreboardOf([
      { ...game, id: '1', awayTeam: 'Chicago Bears', homeTeam: 'Detroit Lions' },
      { ...game, id: '2', awayTeam: 'New York Jets', homeTeam: 'Buffalo Bills' },
    ]);
    await provide({ settings: feed.settings });
    feed.stop();
  },
});

test('games come from the feed, and the administrator previews one result for all', async ({
  site,
  browseAs,
}) => {
  const [creator, ann, bob] = await site.players(3);
  const creating = await browseAs(creator, '/create-pool', PHONE);
  await startPool(creating, "NFL Pick 'Em", 'From the feed');
  await button(creating, 'Add Games with Live Scores').click();
  await field(creating, 'To').fill('2026-09-06');
  await button(creating, 'Find Games').click();
  await expect(creating.getByRole('list', { name: 'New' })).toContainText(
    'Chicago Bears @ Detroit Lions',
  );
  await inspect(creating, 'feed-schedule-phone');
  await button(creating, 'Import 2 Games').click();
  const { path, pool, games } = await finishPool(creating, creator);
  for (const [player, pick] of [
    [ann, 'away'],
    [bob, 'home'],
  ]) {
    await player.enter(pool);
    await player.put(`${path}/sheet`, { picks: games.map(({ gameId }) => ({ gameId, pick })) });
  }

  await site.goTo('2026-09-05T21:00Z');
  const admin = await browseAs(site.admin, '/admin/fixtures');
  const bears = group(admin, 'Chicago Bears @ Detroit Lions');
  await field(bears, 'Chicago Bears score').fill('24');
  await field(bears, 'Detroit Lions score').fill('17');
  await button(admin, 'Import Scores from a File').click();
  await paste(
    admin,
    'scores',
    'date,away,away score,home,home score\n2026-09-05T17:00Z,Jets,9,Bills,3',
  );
  await button(admin, 'Fill In 1 Score').click();
  await inspect(admin, 'fixtures');
  await button(admin, 'Preview').click();
  await expect(admin.getByRole('dialog')).toContainText(`From the feed${ann.username} 2,000 sats`);
  await inspect(admin, 'fixtures-preview');
  await button(admin, 'Send to 1 Pool').click();
  await expectToast(admin, 'They reached 1 pool');
  await expect(card(creating, 'Pool champion')).toContainText(ann.username);
  await expect(admin.getByText('No fixtures in play')).toBeVisible();
});

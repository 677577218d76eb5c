import { DAY, HOUR } from '#domain/time/display.ts';
import { NFL_TEAMS } from '#domain/sports/nfl-teams.ts';
import { sql } from '#server/platform/database/sql.ts';
import { game, openPool, winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { button, card, field, inspect, openTab, tab } from './support/pages.ts';

test('a creator sees who is behind and moderates the chat, and a player reads the grid', async ({
  site,
  browseAs,
}) => {
  const games = Array.from({ length: 10 }, (_, n) =>
    game(`g${n}`, NFL_TEAMS[2 * n].name, NFL_TEAMS[2 * n + 1].name, site.clock.in(DAY + n * HOUR)),
  );
  const { pool, path, creator, players, results } = await openPool(site, { entrants: 3, games });
  const [me, rival, stranger] = players;
  const pickAll = (player, side) =>
    player.put(`${path}/sheet`, winners(Object.fromEntries(games.map((g) => [g.gameId, side]))));
  await site.parts.db
    .writer()
    .rows(
      sql`update pool_participants set team_name = '<b>Fumble Bees' where user_id = ${rival.id}`,
    );
  const desk = await browseAs(creator, `/pools/${pool.id}`);
  const phone = await browseAs(me, `/pools/${pool.id}`, PHONE);

  await button(card(desk, 'Manage Participants'), 'Show').click();
  await button(desk, `Remove ${stranger.username}`).press('Enter');
  await button(desk, 'Remove').press('Enter');
  await expect(field(desk, 'Participants').getByRole('listitem')).toHaveCount(2);
  await expect(card(desk, 'Manage Participants')).toBeFocused();

  await openTab(desk, 'Everyone');
  await button(card(desk, 'Who Has Picked'), 'Show').click();
  await expect(desk.getByText('2 of 2 still to pick')).toBeVisible();
  await pickAll(me, 'home');
  await expect(field(desk, 'Picks made')).toContainText(/Fumble Bees.*10 to pick.*10\/10/);
  await pickAll(rival, 'away');

  await openTab(desk, 'Chat');
  await expect(card(desk, 'Conversation')).toContainText('No messages yet');
  await field(desk, 'Message').fill('Picks lock at kickoff.\nNo exceptions.');
  await field(desk, 'Send as an announcement').check();
  await button(desk, 'Announce').click();
  await expect(tab(phone, 'Chat')).toContainText('new messages');
  await phone.reload();
  await tab(phone, 'Chat.*new messages').tap();
  await expect(card(phone, 'Pinned announcement')).toContainText('No exceptions.');
  await expect(card(phone, 'Pinned announcement')).toBeInViewport();
  await expect(tab(phone, 'Chat')).toHaveText('Chat');
  await expect(phone).toHaveURL(/#chat$/);
  await rival.post(`${path}/chat`, { text: 'Noted' });
  await expect(card(phone, 'Pool Chat').locator('[aria-live=polite]')).toContainText('Noted');
  // What is typed outlives a look at another tab.
  await field(phone, 'Message').fill('<i>Easy money</i>');
  for (const name of ['Leaderboard', 'Chat']) await openTab(phone, name);
  await button(phone, 'Send').tap();
  await expect(card(desk, 'Conversation')).toContainText('<i>Easy money</i>');

  await site.goTo(games[7].gameTime);
  await results({ gameResults: { g0: 'home', g1: 'away' } });
  for (const page of [desk, phone]) await openTab(page, 'Everyone');
  await expect(field(phone, `Picks of ${rival.username}`)).toContainText(
    /<b>Fumble Bees.*Wrong.*Right.*Hidden.*Hidden/,
  );
  await expect(phone.getByRole('row', { name: /^Whole pool/ })).toContainText('50%');
  const spill = await phone
    .getByRole('columnheader')
    .evaluateAll((heads) => heads.filter((head) => head.scrollWidth > head.clientWidth).length);
  expect(spill, 'column heads that overlap').toBe(0);
  await inspect(phone, 'chat-and-grid-phone');
  await inspect(desk, 'chat-and-grid-desktop');

  for (const page of [desk, phone]) await openTab(page, 'Chat');
  for (const action of ['Mute Author', 'Delete for Everyone']) {
    await button(desk, `Options for this message from ${me.username}`).click();
    await button(desk, action).click();
  }
  await expect(card(phone, 'Pool Chat')).toContainText('You have been muted');
  await expect(phone.getByText('Easy money')).toHaveCount(0);
  await desk.getByText('Muted members (1)').click();
  await button(desk, `Unmute ${me.username}`).click();
  await expect(field(phone, 'Message')).toBeVisible();

  const download = desk.waitForEvent('download');
  await card(desk, 'Export as CSV').getByRole('link', { name: 'Picks' }).click();
  expect((await download).suggestedFilename()).toBe('Sunday-Sats-picks.csv');
});

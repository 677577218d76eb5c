import { expect, PHONE, test } from './support/fixtures.ts';
import {
  expectPrize,
  finishPool,
  join,
  processResults,
  startPool,
  submitPicks,
} from './support/journey.ts';
import { addGames, button, card, field, inspect, openTab, standings } from './support/pages.ts';

test('a CFB season against the spread, from creation to prize', async ({ site, browseAs }) => {
  const [player, rival] = await site.players(2);
  const page = await browseAs(player, '/create-pool', PHONE);
  await startPool(page, 'CFB Season Challenge');
  await field(page, 'Against the Spread').click();
  await field(page, /^Last Week/).selectOption('1');
  await addGames(page, [
    ['Texas', 'Ohio State'],
    ['Army', 'Navy'],
  ]);
  await field(page, 'Line for Ohio State').fill('-7');
  await field(page, 'Line for Navy').fill('3.5');
  await inspect(page, 'create-cfb-phone');
  const { pool, games } = await finishPool(page, player);
  await join(page);
  await rival.enter(pool);

  await button(page, /^Ohio State.*-7/).click();
  await button(page, /^Navy.*\+3\.5/).click();
  await field(page, /^Confidence for Army/).selectOption('2');
  await expect(field(page, /^Confidence for Texas/)).toHaveValue('1');
  await submitPicks(page);
  await openTab(page, 'Everyone');
  await button(card(page, 'Who Has Picked'), 'Show').click();
  await expect(page.getByRole('list', { name: 'Picks made' })).toContainText(/0\/2.*2\/2/);
  await openTab(page, 'Details|Manage');
  await expect(card(page, 'Pool Details')).toContainText('against the spread, and rank');
  await openTab(page, 'Picks');
  const name = await button(page, /^Ohio State/)
    .getByText('Ohio State')
    .boundingBox();
  expect(name.height, 'the name stays on one line').toBeLessThan(25);
  await inspect(page, 'confidence-phone');

  await site.goTo(games.at(-1).gameTime);
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  // Ohio State's win is a push, and Navy covers in defeat.
  for (const [team, score] of Object.entries({ Texas: 7, 'Ohio State': 14, Army: 17, Navy: 14 }))
    await field(admin, `${team} score`).fill(String(score));
  await processResults(admin);
  await expectPrize(page, player, '2,000 sats');
  await inspect(page, 'confidence-graded-phone');
  await openTab(page, 'Leaderboard');
  await expect(standings(page).first()).toContainText('2 pts');
});

import { winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  expectPrize,
  finishPool,
  join,
  processResults,
  startPool,
  submitPicks,
} from './support/journey.ts';
import { addGames, button, field, inspect, openTab, standings } from './support/pages.ts';

const WINNER_PICKS = [
  {
    type: "NBA Pick 'Em",
    teams: ['New York Knicks', 'Boston Celtics'],
    pick: /Celtics/,
    result: 'home',
  },
  { type: "Random Sports Pick 'Em", teams: ['Ireland', 'France'], pick: 'Draw', result: 'draw' },
];

for (const { type, teams, pick, result } of WINNER_PICKS) {
  test(`${type}, from creation to prize`, async ({ site, browseAs }) => {
    const [player, rival] = await site.players(2);
    const page = await browseAs(player, '/create-pool', PHONE);
    await startPool(page, type);
    await addGames(page, [teams]);
    const { pool, path, games } = await finishPool(page, player);
    await join(page);
    await rival.enter(pool);
    await rival.put(`${path}/sheet`, winners({ [games[0].gameId]: 'away' }));

    await expect(button(page, 'Draw')).toHaveCount(result === 'draw' ? 1 : 0);
    await button(page, pick).click();
    await submitPicks(page);
    await inspect(page, `${pool.poolType}-phone`);

    await site.goTo(games[0].gameTime);
    const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
    await field(admin, 'Winner').selectOption(result);
    await processResults(admin);
    await expectPrize(page, player, '2,000 sats');
  });
}

const linesOfLastWord = (name) =>
  name.evaluate(({ firstChild: text }) => {
    const word = new Range();
    word.selectNodeContents(text);
    word.setStart(text, text.data.lastIndexOf(' ') + 1);
    return word.getClientRects().length;
  });

const SCORE_PICKS = [
  {
    type: 'Football Madness',
    teams: ['Army', 'Navy'],
    exactPoints: '8',
    typed: '24',
  },
  {
    type: "Soccer Pick 'Em",
    teams: ['Borussia Mönchengladbach', 'Wolverhampton Wanderers'],
    typed: '20',
    homeFirst: true,
  },
];

for (const { type, teams, exactPoints, typed, homeFirst } of SCORE_PICKS) {
  test(`${type}, from creation to prize`, async ({ site, browseAs }) => {
    const [player, rival] = await site.players(2);
    const [away, home] = teams;
    const page = await browseAs(player, '/create-pool', PHONE);
    await startPool(page, type);
    if (exactPoints) await field(page, 'Exact Score Points').fill(exactPoints);
    await addGames(page, [teams]);
    await inspect(page, `create-${away}-phone`);
    const { pool, path, games } = await finishPool(page, player);
    await join(page);
    await rival.enter(pool);
    await rival.put(`${path}/sheet`, {
      picks: [{ gameId: games[0].id, predictedAwayScore: 0, predictedHomeScore: 3 }],
    });

    // The outcome and the score keep in step, whichever is changed.
    await expect(field(page, `${home} score`)).toHaveValue('');
    await button(page, away).click();
    await expect(field(page, `${away} score`)).toHaveValue('1');
    await field(page, `${home} score`).fill(typed);
    await page.keyboard.press('Enter');
    await expect(button(page, home)).toHaveAttribute('aria-pressed', 'true');
    await submitPicks(page);
    expect(await linesOfLastWord(button(page, away).getByText(away))).toBe(1);
    await openTab(page, 'Everyone');
    const score = field(page, /^Picks of/).getByText(`${typed}–1`, { exact: true });
    await score.scrollIntoViewIfNeeded();
    await expect(score).toBeInViewport();
    await inspect(page, `${pool.poolType}-phone`);

    await site.goTo(games[0].gameTime);
    const admin = await browseAs(site.admin, `/pools/${pool.id}/results`);
    await field(admin, `${away} score`).fill('1');
    await field(admin, `${home} score`).fill(typed);
    const final = homeFirst ? `${home} ${typed} - 1 ${away}` : `${away} 1 - ${typed} ${home}`;
    await expect(admin.getByText(`Final Score: ${final}`)).toBeVisible();
    await inspect(admin, `admin-${pool.poolType}`);
    await processResults(admin);
    await expectPrize(page, player, '2,000 sats');
    await openTab(page, 'Leaderboard');
    await expect(standings(page)).toHaveText([new RegExp(`${exactPoints ?? 5} pts`), /1 pt$/]);
  });
}

import { expect, it } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { openPool, upcomingGames, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({
  settings: { PAYOUT_REVIEW_MINUTES: '60', POOL_CREATION_FEE_SATS: '0' },
});

async function underReview() {
  const opened = await openPool(site, { entrants: 2, games: upcomingGames(site.clock, 1) });
  await opened.players[0].put(`${opened.path}/sheet`, winners({ g1: 'home' }));
  await opened.players[1].put(`${opened.path}/sheet`, winners({ g1: 'away' }));
  await opened.results({ gameResults: { g1: 'home' } });
  return opened;
}

it('shows who is about to win what, and pays when the window ends', async () => {
  const { current, table, results, balances } = await underReview();
  const { status, settlesAt } = await current();
  expect([status, settlesAt]).toEqual(['settling', site.clock.in(60 * MINUTE)]);
  expect((await table())[0]).toMatchObject({ projectedPrize: 2000, prize: 0 });

  await site.goTo(site.clock.in(59 * MINUTE));
  await results({ gameResults: { g1: 'home' } });
  expect(await balances()).toEqual([0, 0]);
  await site.goTo(settlesAt);
  expect(await balances()).toEqual([2000, 0]);
});

it('starts the window again after a correction', async () => {
  const { results, balances } = await underReview();
  await site.goTo(site.clock.in(30 * MINUTE));
  await results({ gameResults: { g1: 'away' } });
  await site.goTo(site.clock.in(59 * MINUTE));
  expect(await balances()).toEqual([0, 0]);
  await site.goTo(site.clock.in(MINUTE));
  expect(await balances()).toEqual([0, 2000]);
});

it('resumes play when a result is taken back', async () => {
  const { results, balances } = await underReview();
  const { pool } = await results({ gameResults: { g1: 'pending' } });
  expect(pool).toMatchObject({ status: 'active', settlesAt: null });
  await site.goTo(site.clock.in(120 * MINUTE));
  expect(await balances()).toEqual([0, 0]);
});

it('lets an administrator pay at once', async () => {
  const { pool, balances } = await underReview();
  await site.admin.post(`/api/admin/pools/${pool.id}/settle`);
  expect(await balances()).toEqual([2000, 0]);
});

import { afterAll, beforeAll, expect, it } from 'vitest';
import { drawDigits } from '#domain/mechanics/squares/draw.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { startSite } from '#testing/site.ts';
import { openSquares } from '#testing/squares.ts';

const settings = { LOG_LEVEL: 'silent' };
const site = siteForFile({ settings });
let twin;
beforeAll(async () => {
  twin = await startSite({ store: site.store, clock: site.clock, settings });
});
afterAll(() => twin.stop());

const either = (client, index) => client.at(index % 2 ? twin.url : site.url);

it('sells the last ten squares once each to 100 buyers on two servers, and charges nobody else', async () => {
  const { pool, path, board, current } = await openSquares(site, [[...Array(90).keys()]]);
  const buyers = await site.players(100);
  const invoices = [];
  // Half pay an invoice, and half pay from a balance. Each wants one of the same three squares.
  const wanted = (at) => [90 + (at % 3)];
  for (const [at, buyer] of buyers.entries()) {
    if (at % 4 < 2)
      invoices[at] = await buyer.post('/api/payments/lightning', {
        poolId: pool.id,
        squares: wanted(at),
      });
    else await buyer.deposit(1000);
  }

  const answers = await Promise.all(
    buyers.map((buyer, at) =>
      invoices[at]
        ? either(buyer, at).send('POST', '/api/practice/pay', { invoice: invoices[at].invoice })
        : either(buyer, at).send('POST', `${path}/entries`, { squares: wanted(at) }),
    ),
  );
  await Promise.all([site.sweep(), twin.sweep()]);
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 409]));

  const { squares } = await board();
  expect(squares.map(({ square }) => square)).toEqual([...Array(100).keys()]);
  expect(await current()).toMatchObject({ status: 'full', prizePool: 100_000 });
  const winners = new Set(squares.slice(90).map(({ userId }) => userId));
  expect(winners.size).toBe(10);
  for (const [at, buyer] of buyers.entries()) {
    const paidIn = !invoices[at] || answers[at].status === 200 ? 1000 : 0;
    expect(await buyer.balance()).toBe(paidIn - (winners.has(buyer.id) ? 1000 : 0));
  }
});

it('draws once, over exactly those who bought in time, when buyers race the first score', async () => {
  const { path, players, board, log } = await openSquares(site);
  const buy = (at) => either(players[at % 3], at).send('POST', `${path}/entries`);
  const score = (at) =>
    either(site.admin, at).post(`${path}/results`, {
      periodScores: { q1: { homeScore: 7, awayScore: 0 } },
    });
  await Promise.all([...[0, 1, 2, 3].map(buy), score(0), score(1), ...[4, 5, 6, 7].map(buy)]);
  const { secret, squares, homeDigits, awayDigits } = await board();
  expect({ homeDigits, awayDigits }).toEqual(drawDigits(secret, squares));
  expect((await log()).filter((line) => line.startsWith('Sales closed'))).toEqual([
    expect.stringContaining(`${squares.length} squares sold`),
  ]);
});

import { describe, expect, it } from 'vitest';
import { openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

async function picked(sheet = winners({ g1: 'home' }), form = {}) {
  const opened = await openPool(site, { entrants: 1, ...form });
  await opened.players[0].put(`${opened.path}/sheet`, sheet);
  await site.admin.deposit(1000);
  return { ...opened, join: () => site.admin.send('POST', `${opened.path}/join`) };
}

describe('an administrator who has seen unlocked picks', () => {
  it.each(['picks/all', 'weekly-picks/1', 'export/picks'])(
    'by %s is told once, and cannot join',
    async (route) => {
      const { pool, path, join } = await picked();
      await site.admin.get(`${path}/${route}`);
      await site.admin.get(`${path}/${route}`);

      const told = (await site.admin.notifications()).filter(({ poolId }) => poolId === pool.id);
      expect(told).toMatchObject([{ type: 'picks_seen' }]);
      const { status, body } = await join();
      expect([status, body.message]).toEqual([403, expect.stringMatching(/unlocked picks/)]);
      const invoice = { poolId: pool.id, type: 'entry_fee' };
      expect((await site.admin.send('POST', '/api/payments/lightning', invoice)).status).toBe(403);
    },
  );

  it('is barred by a tiebreaker guess alone', async () => {
    const { path, join } = await picked(winners({}, 40), { tiebreakerQuestion: 'Points?' });
    await site.admin.get(`${path}/picks/all`);
    expect((await join()).status).toBe(403);
  });

  it('has an earlier invoice credited to their balance', async () => {
    const { pool, path, current } = await picked();
    const [payment, balance] = [await site.admin.invoice(pool), await site.admin.balance()];
    await site.admin.get(`${path}/picks/all`);
    await site.admin.pay(payment);

    const { status } = await site.admin.get(`/api/payments/${payment.paymentHash}/status`);
    expect([status, await site.admin.balance()]).toEqual(['credited', balance + 1000]);
    expect((await current()).currentParticipants).toBe(1);
  });

  it('never gets both the look and the seat by asking at once', async () => {
    for (let round = 0; round < 4; round++) {
      const { path, join } = await picked();
      const [{ picks }, { status }] = await Promise.all([
        site.admin.get(`${path}/picks/all`),
        join(),
      ]);
      expect(picks.length + Number(status === 200)).toBe(1);
    }
  });
});

it('lets an administrator join who saw only counts, and picks that had locked', async () => {
  const { path, games, join } = await picked(undefined, { entryDeadline: '2099-01-01T00:00:00Z' });
  await site.admin.get(`${path}/progress`);
  await site.goTo(games[0].gameTime);
  expect((await site.admin.get(`${path}/picks/all`)).picks).toHaveLength(1);
  expect((await join()).status).toBe(200);
});

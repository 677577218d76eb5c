import { expect, it } from 'vitest';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

it('returns both the prize and the entry fee to a sponsor who is playing', async () => {
  const sponsored = { sponsoredPool: true, sponsoredPrizeAmount: 5000, entryFee: 300 };
  const { pool, path, creator } = await openPool(site, sponsored);
  await creator.enter(pool);
  await creator.post(`${path}/cancel`);
  expect(await creator.balance()).toBe(5300);
});

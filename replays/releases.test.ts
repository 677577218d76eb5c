import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { restore } from '#server/operator/backup/restore.ts';
import { readSettings } from '#server/settings.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { newStore } from '#testing/stores.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';

const FOLDER = fileURLToPath(new URL('releases/', import.meta.url));
const KEPT = readdirSync(FOLDER).filter((name) => name.endsWith('.gz'));

it.each(KEPT)('opens the site kept in %s, and plays its pools to their prizes', async (name) => {
  const store = await newStore({ empty: true });
  expect(await restore(readSettings(store), FOLDER + name)).toContain('The ledger balances');
  const site = await startSite({ store });
  onTestFinished(site.stop);

  const { pools } = await site.admin.get('/api/pools');
  expect(pools.length).toBeGreaterThanOrEqual(13);
  for (const { id, poolType } of pools) {
    const { results, scores } = TYPE_SAMPLES[poolType];
    await site.admin.post(`/api/pools/${id}/results`, results);
    const { entries } = await site.admin.get(`/api/pools/${id}/leaderboard`);
    expect([poolType, ...entries.map(({ score }) => score)]).toEqual([poolType, ...scores]);
    const winner = await site.visitor().signIn('login', entries[0].username, PASSWORD);
    expect(await winner.balance()).toBe(2000);
  }
});

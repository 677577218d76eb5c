import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { restore } from '#server/operator/backup/restore.ts';
import { sql } from '#server/platform/database/sql.ts';
import { readSettings } from '#server/settings.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { newStore } from '#testing/stores.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';
import { playOut } from './releases/play-out.ts';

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
    const { scores } = TYPE_SAMPLES[poolType];
    await playOut(site, { id, poolType });
    const { entries } = await site.admin.get(`/api/pools/${id}/leaderboard`);
    expect([poolType, ...entries.map(({ score }) => score)]).toEqual([poolType, ...scores]);
    const winner = await site.visitor().signIn('login', entries[0].username, PASSWORD);
    expect(await winner.balance()).toBe(2000);
  }
});

it.each(KEPT)('shows what each pool that was paid by %s awarded, and audits it', async (name) => {
  const store = await newStore({ empty: true });
  const said = await restore(readSettings(store), `${FOLDER}paid/${name}`);
  expect(said).toContain('The ledger balances');
  const site = await startSite({ store });
  onTestFinished(site.stop);

  const { pools } = await site.admin.get('/api/pools?status=completed');
  expect(pools.length).toBeGreaterThanOrEqual(14);
  for (const { id, name: poolName } of pools) {
    const prizes = poolName === 'Shared' ? [1000, 1000, 1000] : [2000, 0];
    const { entries } = await site.admin.get(`/api/pools/${id}/leaderboard`);
    expect(entries.map(({ prize }) => prize)).toEqual(prizes);
    const season = await site.admin.get(`/api/pools/${id}/season`);
    expect(season.entries.map((line) => line.prizes)).toEqual(prizes);
  }

  await site.parts.db.writer().rows(sql`delete from prize_awards where sats = 1000`);
  const { faults } = await site.admin.get('/api/admin/ledger');
  const shared = pools.find((pool) => pool.name === 'Shared');
  expect(faults).toEqual([`The pot of pool ${shared.id} does not match its account`]);
});

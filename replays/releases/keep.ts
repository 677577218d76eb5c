// Keeps a site as this release stores it, which every later one must open. It has a pool of each
// type, and is kept twice: once they are picked, and once they are paid.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { backUp } from '#server/operator/backup/back-up.ts';
import { readSettings } from '#server/settings.ts';
import { openPool } from '#testing/pools.ts';
import { startSite } from '#testing/site.ts';
import { prepareStores } from '#testing/stores.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';
import { playOut } from './play-out.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const cleanUp = await prepareStores();
const site = await startSite();
for (const [poolType, sample] of Object.entries(TYPE_SAMPLES)) {
  const { series = [], ...form } = sample.form(site.clock);
  const { pool, path, creator } = await openPool(site, { poolType, ...form });
  for (const matchup of series) await creator.post(`${path}/mlb-series`, matchup);
  for (const picks of [sample.right, sample.wrong]) {
    const player = await site.register();
    await player.enter(pool);
    if (picks) await player.put(`${path}/sheet`, { picks });
  }
  await creator.post(`${path}/chat`, { text: 'Good luck' });
}
await site.stop();
const keepAs = (name) =>
  backUp(readSettings(site.store), fileURLToPath(new URL(name, import.meta.url)));
await keepAs(`${version}.jsonl.gz`);

const again = await startSite({ store: site.store });
for (const pool of (await again.admin.get('/api/pools')).pools) await playOut(again, pool);
const shared = await openPool(again, { name: 'Shared', entrants: 3 });
await again.admin.post(`/api/admin/pools/${shared.pool.id}/settle`);
const cancelled = await openPool(again, { name: 'Cancelled', entrants: 2 });
await cancelled.creator.post(`${cancelled.path}/cancel`);
await again.stop();
await keepAs(`paid/${version}.jsonl.gz`);
cleanUp();

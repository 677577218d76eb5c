// Keeps a site as this release stores it, which every later one must open: a pool of each type, picked.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { backUp } from '#server/operator/backup/back-up.ts';
import { readSettings } from '#server/settings.ts';
import { openPool } from '#testing/pools.ts';
import { startSite } from '#testing/site.ts';
import { prepareStores } from '#testing/stores.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';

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
    await player.put(`${path}/sheet`, { picks });
  }
  await creator.post(`${path}/chat`, { text: 'Good luck' });
}
await site.stop();
const file = fileURLToPath(new URL(`${version}.jsonl.gz`, import.meta.url));
await backUp(readSettings(site.store), file);
cleanUp();

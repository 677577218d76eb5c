import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { restore } from '#server/operator/backup/restore.ts';
import { readSettings } from '#server/settings.ts';
import { startSite } from '#testing/site.ts';
import { newStore } from '#testing/stores.ts';

const KEPT = fileURLToPath(new URL('releases/0.1.0.jsonl.gz', import.meta.url));

it('says what each pool stored by 0.1.0 waits for, before anything happens in it', async () => {
  const store = await newStore({ empty: true });
  await restore(readSettings(store), KEPT);
  const site = await startSite({ store });
  onTestFinished(site.stop);
  await site.sweep();

  const { pools } = await site.admin.get('/api/pools');
  expect(pools).toHaveLength(13);
  for (const { waitingFor, nextLockAt } of pools)
    expect(waitingFor).toMatchObject([{ need: 'picks', until: nextLockAt }]);
});

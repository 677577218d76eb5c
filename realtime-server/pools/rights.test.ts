import { expect, it, onTestFinished } from 'vitest';
import { grantAdmin, revokeAdmin } from '#server/operator/commands/accounts.ts';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

async function watch(client, pool) {
  const socket = await client.socket();
  onTestFinished(() => socket.socket.close());
  return { ...socket, may: (await socket.subscribe(`pool:${pool.id}`)).snapshot.may };
}

it('tells the creator, and nobody else, when an edit lets them enter results', async () => {
  const { pool, path, creator } = await openPool(site);
  const [own, other] = [await watch(creator, pool), await watch(site.visitor(), pool)];
  expect(own.may).toContain('edit_terms');
  expect(own.may).not.toContain('enter_results');
  expect(other.may).toEqual([]);

  await creator.put(path, { resultsBy: 'creator' });
  expect((await own.receives('rights:updated')).data.may).toContain('enter_results');
  await other.receives('pool:updated', ({ resultsBy }) => resultsBy === 'creator');
  expect(other.events.map(({ event }) => event)).not.toContain('rights:updated');
});

it("follows a watcher's role as it is given and taken away", async () => {
  const [{ pool }, player] = [await openPool(site), await site.register()];
  const watching = await watch(player, pool);
  await grantAdmin(site.parts.db, player.username);
  await watching.receives('rights:updated', ({ may }) => may.includes('overrule'));
  await revokeAdmin(site.parts.db, player.username);
  const last = await watching.receives('rights:updated', ({ may }) => !may.includes('overrule'));
  expect(last.data.may).toEqual([]);
});

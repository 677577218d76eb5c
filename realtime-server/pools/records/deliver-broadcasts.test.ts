import { expect, it } from 'vitest';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { broadcast } from './broadcast.ts';

const site = siteForFile();
const NEWS = { type: 'results_posted', title: 'News' } as const;

const newsOf = async (player) =>
  (await player.notifications())
    .filter(({ title }) => title === 'News')
    .map(({ message }) => message);

it('tells waiting broadcasts to their own pools, and leaves the last words on a thread', async () => {
  const [one, other] = [
    await openPool(site, { entrants: 2 }),
    await openPool(site, { entrants: 1 }),
  ];
  await site.parts.db.transaction(async (tx) => {
    const tell = ({ pool }, message, thread) =>
      broadcast(tx, { ...NEWS, poolId: pool.id, message, thread });
    await tell(one, 'Early', 'first');
    await tell(other, 'Elsewhere', 'second');
    await tell(one, 'Aside', null);
    await tell(one, 'Late', 'first');
  });
  await site.sweep();

  for (const player of one.players) expect(await newsOf(player)).toEqual(['Late', 'Aside']);
  expect(await newsOf(other.players[0])).toEqual(['Elsewhere']);
});

it("keeps the order of one change's notices, and the later of two on a thread", async () => {
  const [player] = (await openPool(site, { entrants: 1 })).players;
  await site.parts.db.transaction(async (tx) => {
    for (const [message, thread] of [['Early', 'own'], ['First'], ['Late', 'own'], ['Second']])
      await notifyUser(tx, player.id, { ...NEWS, message, thread });
  });
  expect(await newsOf(player)).toEqual(['Second', 'Late', 'First']);
});

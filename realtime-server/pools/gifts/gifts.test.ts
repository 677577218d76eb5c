import { expect, it } from 'vitest';
import { openSurvivor } from '#testing/mechanics.ts';
import { buyGifts, openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const codeOf = async (answer) => (await answer).body.code;

it('seats whoever claims it, once, and only then adds it to the pot', async () => {
  const { pool, path, creator, current } = await openPool(site, { visibility: 'private' });
  const [guest, other] = await site.players(2);
  const [link] = await buyGifts(creator, pool, 2);
  expect(await current()).toMatchObject({ prizePool: 0, openGifts: 2, currentParticipants: 0 });
  expect(await site.visitor().get(link)).toMatchObject({
    from: creator.username,
    pool: { id: pool.id },
  });
  expect(await codeOf(creator.send('POST', link))).toBe('own_gift');

  const { entry } = await guest.post(link);
  expect((await guest.post(link)).entry).toEqual(entry);
  expect(await codeOf(other.send('POST', link))).toBe('gift_claimed');
  expect(await codeOf(site.visitor().send('GET', link))).toBe('gift_claimed');
  expect(await current()).toMatchObject({ prizePool: 1000, openGifts: 1, currentParticipants: 1 });
  expect((await guest.get(`${path}/money`)).lines).toMatchObject([
    { username: creator.username, amount: 1000 },
  ]);
  const { gifts } = await creator.get(`${path}/gifts`);
  expect(gifts.find(({ id }) => id === entry.id)).toMatchObject({
    claimedBy: guest.username,
    url: null,
  });
  expect((await guest.get(`${path}/gifts`)).gifts).toEqual([]);
  expect((await guest.send('POST', `${path}/gifts`)).status).toBe(403);
});

it('stays open if its claimer cannot be seated', async () => {
  const { pool, path, creator, players } = await openPool(site, { entrants: 2 });
  const [link] = await buyGifts(creator, pool);
  const { entryId } = await players[1].get(`${path}/sheet`);
  await creator.succeed('DELETE', `${path}/participants/${entryId}`, {});
  expect(await codeOf(players[0].send('POST', link))).toBe('already_joined');
  expect((await players[1].send('POST', link)).status).toBe(403);
  await (await site.register()).post(link);
});

it('refunds the giver when its entry leaves, and the link stays spent', async () => {
  const { pool, path, creator } = await openPool(site);
  const guest = await site.register();
  const [link] = await buyGifts(creator, pool);
  await guest.post(link);
  expect(await guest.post(`${path}/leave`)).toMatchObject({ refund: 0 });
  expect([await creator.balance(), await guest.balance()]).toEqual([1000, 0]);
  expect(await codeOf(guest.send('POST', link))).toBe('gift_claimed');
});

it("refunds a cancelled entry's fee to its giver, and its rebuy to its owner", async () => {
  const { pool, path, play } = await openSurvivor(site, { rebuyEnabled: true });
  const [giver, guest] = await site.players(2);
  await guest.post((await buyGifts(giver, pool))[0]);
  await play(1, ['PHI', 'GB']);
  await guest.pay(await guest.invoice(pool, 'rebuy'));
  await site.admin.post(`${path}/cancel`);
  expect([await giver.balance(), await guest.balance()]).toEqual([1000, 1000]);
});

it.each([
  ['joining closes', ({ games }) => site.goTo(games[0].gameTime)],
  ['the fee changes', ({ creator, path }) => creator.put(path, { entryFee: 2000 })],
  ['the pool is canceled', ({ creator, path }) => creator.post(`${path}/cancel`)],
  ['the pool is deleted', ({ creator, path }) => creator.succeed('DELETE', path)],
])('goes back unclaimed when %s', async (_when, happen) => {
  const opened = await openPool(site);
  const [giver, guest] = await site.players(2);
  const [link] = await buyGifts(giver, opened.pool, 3);
  await happen(opened);
  expect(await giver.balance()).toBe(3000);
  expect((await giver.notifications())[0].message).toContain(
    '3,000 sats for 3 unclaimed gift entries',
  );
  expect(await codeOf(guest.send('POST', link))).toBe('gift_returned');
});

it("outlives a change of other terms only if it is a commissioner's", async () => {
  const { pool, path, creator } = await openPool(site);
  const [outsider, guest] = await site.players(2);
  const [[kept], [returned]] = [await buyGifts(creator, pool), await buyGifts(outsider, pool)];
  await creator.put(path, { prizePlaces: [70, 30] });
  expect(await codeOf(guest.send('POST', returned))).toBe('gift_returned');
  await guest.post(kept);
});

it("lets no outsider's gifts crowd out a commissioner's, or outlive the pool's going private", async () => {
  const { pool, path, creator } = await openPool(site, { maxParticipants: 2 });
  const outsider = await site.register();
  await buyGifts(outsider, pool, 2);
  expect(await buyGifts(creator, pool, 2)).toHaveLength(2);
  const edited = await creator.put(path, { visibility: 'private' });
  expect([edited.pool.openGifts, await outsider.balance()]).toEqual([2, 2000]);
});

it('can be taken back once, until it is claimed', async () => {
  const { pool, path, creator } = await openPool(site);
  const links = await buyGifts(creator, pool, 2);
  const { entry } = await (await site.register()).post(links[0]);
  const open = (await creator.get(`${path}/gifts`)).gifts.find(({ status }) => status === 'open');
  for (const _time of [1, 2]) await creator.succeed('DELETE', `${path}/gifts/${open.id}`);
  expect(await codeOf(creator.send('DELETE', `${path}/gifts/${entry.id}`))).toBe('gift_claimed');
  expect(await creator.balance()).toBe(1000);
});

it('is not sold beyond the seats that are left, or where entry is free', async () => {
  const { pool, path, creator } = await openPool(site, { maxParticipants: 3, entrants: 1 });
  await buyGifts(creator, pool, 2);
  expect(await codeOf(creator.send('POST', `${path}/gifts`))).toBe('too_few_seats');
  const free = await openPool(site, { free: true, entryFee: 0 });
  expect(await codeOf(creator.send('POST', `${free.path}/gifts`))).toBe('nothing_to_pay');
});

import { expect, it } from 'vitest';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const setEmail = (player, email) => player.send('PUT', '/api/auth/email', { email });
const emailOf = async (player) => (await player.get('/api/auth/me')).user.email;

it("stores an address trimmed and in lower case, and tells the user's other tabs", async () => {
  const player = await site.register();
  expect(await emailOf(player)).toBeNull();
  const tab = await player.socket();
  await tab.subscribe(`user:${player.id}`);

  const email = 'ada@example.com';
  expect((await setEmail(player, ' Ada@Example.com ')).body.user.email).toBe(email);
  expect(await emailOf(player)).toBe(email);
  expect((await tab.receives('account:updated')).data).toMatchObject({ email });
});

it('keeps an address to one account, whatever its case, until it is removed', async () => {
  const [owner, other] = await site.players(2);
  await setEmail(owner, 'grace@example.com');
  expect((await setEmail(owner, 'grace@example.com')).status).toBe(200);
  expect(await setEmail(other, 'GRACE@example.com')).toMatchObject({
    status: 409,
    body: { fields: { email: 'Another account has that email address' } },
  });

  await setEmail(owner, '');
  expect((await setEmail(other, 'grace@example.com')).status).toBe(200);
  await setEmail(other, null);
  expect([await emailOf(owner), await emailOf(other)]).toEqual([null, null]);
});

it('refuses what is not an address, and keeps the old one', async () => {
  const player = await site.register();
  await setEmail(player, 'alan@example.com');
  const tooLong = `${'a'.repeat(250)}@example.com`;
  for (const email of ['alan', 'alan@', 'a lan@example.com', 'a\0@example.com', tooLong, 7, {}]) {
    const { status, body } = await setEmail(player, email);
    expect([email, status, Object.keys(body.fields)]).toEqual([email, 400, ['email']]);
  }
  expect(await emailOf(player)).toBe('alan@example.com');
});

it('never shows an address to anyone else', async () => {
  const { path, creator, players } = await openPool(site, { entrants: 1 });
  await setEmail(players[0], 'secret@example.com');
  for (const part of ['/participants', '/leaderboard']) {
    const shown = JSON.stringify(await creator.get(path + part));
    expect(shown).toContain(players[0].username);
    expect(shown).not.toContain('secret@');
  }
});

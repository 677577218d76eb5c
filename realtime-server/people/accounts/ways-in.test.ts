import { describe, expect, it } from 'vitest';
import { ALLOWANCES } from '#domain/protocol/allowances.ts';
import { sql } from '#server/platform/database/sql.ts';
import { linkWallet, logInByWallet, newWallet, signedBy } from '#testing/login-wallet.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { PASSWORD } from '#testing/site.ts';

const site = siteForFile({ settings: { RATE_LIMITS: 'on' } });
const NEW_PASSWORD = 'a brand new password';

const ask = (client, route, body) => client.send('POST', `/api/auth/${route}`, body);
const me = async (client) => (await client.get('/api/auth/me')).user;
const isIn = async (client) => (await client.send('GET', '/api/auth/me')).status === 200;
const bell = async (client) => (await client.notifications()).map(({ title }) => title);
const logIn = ({ username }, password) =>
  ask(site.visitor(), 'login/username', { username, password });
const makeCodes = async (player, proof = { password: PASSWORD }) =>
  (await player.post('/api/auth/recovery-codes', proof)).codes;
const recover = ({ username }, code, browser = site.visitor()) =>
  ask(browser, 'recover', { username, code, newPassword: NEW_PASSWORD });

describe('recovery codes', () => {
  it('set a password once each, however they are typed, and end every other session', async () => {
    const player = await site.register();
    const codes = await makeCodes(player);
    expect(new Set(codes).size).toBe(10);
    const tab = await player.socket();
    await tab.subscribe(`user:${player.id}`);

    const browser = Object.assign(site.visitor(), { id: player.id });
    const typed = codes[0].toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
    const { body } = await recover(player, typed.replaceAll('1', 'l'), browser);

    expect(body.user).toMatchObject({ id: player.id, recoveryCodesLeft: 9 });
    await tab.receives('stream:closed');
    expect(await isIn(player)).toBe(false);
    expect((await logIn(player, PASSWORD)).status).toBe(401);
    expect((await logIn(player, NEW_PASSWORD)).status).toBe(200);
    expect(await bell(browser)).toEqual([
      'A recovery code reset your password',
      'New recovery codes were made',
    ]);
    const twice = await Promise.all([recover(player, codes[1]), recover(player, codes[1])]);
    expect(twice.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 401]));
  });

  it('are stored hashed, and voided by a new set, which takes the password', async () => {
    const player = await site.register();
    const old = await makeCodes(player);
    const { recoveryCodes } = await site.parts.db
      .reader()
      .one(sql`select recovery_codes from users where id = ${player.id}`);
    expect(recoveryCodes).toEqual(old.map(() => expect.stringMatching(/^[0-9a-f]{64}$/)));

    const k1 = await signedBy(newWallet(), player);
    expect((await ask(player, 'recovery-codes', { k1 })).status).toBe(400);
    expect((await ask(player, 'recovery-codes', { password: 'a guess' })).status).toBe(403);
    const fresh = await makeCodes(player);

    expect((await recover(player, old[0])).status).toBe(401);
    expect((await recover(player, fresh[0])).status).toBe(200);
  });

  it('say nothing of which accounts exist, and survive a mistake in the form', async () => {
    const [owner, other] = await site.players(2);
    const [code] = await makeCodes(owner);
    const unknown = await recover({ username: 'nobody' }, code);
    expect(unknown.status).toBe(401);
    expect((await recover(other, code)).body).toEqual(unknown.body);
    expect((await recover(owner, '2'.repeat(16))).body).toEqual(unknown.body);

    const { username } = owner;
    const mistaken = { username, code: code.slice(1), newPassword: 'short' };
    expect((await ask(site.visitor(), 'recover', mistaken)).body.fields).toEqual({
      code: 'A recovery code has 16 letters and digits',
      newPassword: 'New password must be at least 8 characters',
    });
    expect((await recover(owner, code)).status).toBe(200);
  });

  it('limit guesses, but still help someone who has used up their password guesses', async () => {
    const player = await site.register();
    const [first, second] = await makeCodes(player);
    for (let n = 0; n < ALLOWANCES.passwordGuesses.points; n++) await logIn(player, 'a guess');
    expect((await recover(player, first)).status).toBe(200);
    expect((await logIn(player, NEW_PASSWORD)).status).toBe(200);

    for (let n = 0; n < ALLOWANCES.codeGuesses.points; n++) await recover(player, first);
    expect((await recover(player, second)).status).toBe(429);
  });
});

describe('a wallet on a password account', () => {
  it('logs in once linked, and loses its sessions when unlinked', async () => {
    const [player, wallet] = [await site.register(), newWallet()];
    const k1 = await signedBy(wallet, player);
    expect((await ask(player, 'lightning/link', { k1, password: 'a guess' })).status).toBe(403);
    await player.post('/api/auth/lightning/link', { k1, password: PASSWORD });
    const phone = await logInByWallet(wallet, site.visitor());
    expect(phone.id).toBe(player.id);

    expect((await ask(phone, 'lightning/unlink', { password: 'a guess' })).status).toBe(403);
    await player.post('/api/auth/lightning/unlink', { password: PASSWORD });

    expect(await isIn(phone)).toBe(false);
    expect((await logInByWallet(wallet, site.visitor())).id).not.toBe(player.id);
    expect(await bell(player)).toEqual([
      'Your Lightning wallet was unlinked',
      'A Lightning wallet was linked',
    ]);
  });

  it("is refused if it is another account's, a second, or signed for another browser", async () => {
    const [[owner, other], wallet] = [await site.players(2), newWallet()];
    await linkWallet(wallet, owner);
    const link = async (player, k1) =>
      (await ask(player, 'lightning/link', { k1, password: PASSWORD })).body.code;

    expect(await link(other, await signedBy(wallet, other))).toBe('wallet_taken');
    expect(await link(owner, await signedBy(newWallet(), owner))).toBe('wallet_linked');
    expect(await link(other, await signedBy(newWallet(), owner))).toBe('forbidden');
    expect((await me(other)).walletLinked).toBe(false);
  });

  it('cannot replace the password, and is mentioned when that changes', async () => {
    const [player, wallet] = [await site.register(), newWallet()];
    await linkWallet(wallet, player);
    const change = { currentPassword: PASSWORD, newPassword: NEW_PASSWORD };
    const k1 = await signedBy(wallet, player);
    expect((await ask(player, 'set-password', { k1, ...change })).body.code).toBe('has_password');

    await player.post('/api/auth/change-password', change);
    expect((await player.notifications())[0].message).toMatch(/wallet can still log in/);
  });
});

describe('an account with only a wallet', () => {
  it('cannot unlink it until that wallet has signed for a password', async () => {
    const wallet = newWallet();
    const player = await logInByWallet(wallet, site.visitor());
    const elsewhere = await logInByWallet(wallet, site.visitor());
    const unlink = () => ask(player, 'lightning/unlink', { password: PASSWORD });
    const setWith = async (signer) =>
      ask(player, 'set-password', { k1: await signedBy(signer, player), newPassword: PASSWORD });

    expect((await unlink()).body.code).toBe('last_way_in');
    expect((await setWith(newWallet())).status).toBe(403);
    expect((await setWith(wallet)).body.user).toMatchObject({ authType: 'username' });

    expect(await isIn(elsewhere)).toBe(false);
    expect(await bell(player)).toEqual(['A password was set']);
    expect((await unlink()).body.user.walletLinked).toBe(false);
    expect((await logIn(player, PASSWORD)).body.user.id).toBe(player.id);
  });

  it('signs once for each set of codes, which outlive the wallet', async () => {
    const wallet = newWallet();
    const player = await logInByWallet(wallet, site.visitor());
    expect((await ask(player, 'recovery-codes', { password: PASSWORD })).status).toBe(400);
    const k1 = await signedBy(wallet, player);
    const [code] = await makeCodes(player, { k1 });
    expect((await ask(player, 'recovery-codes', { k1 })).body.code).toBe('login_closed');

    await recover(player, code);
    expect((await logIn(player, NEW_PASSWORD)).body.user.id).toBe(player.id);
  });
});

it('logs out everywhere, a browser that holds an unspent signature included', async () => {
  const [wallet, waiting] = [newWallet(), site.visitor()];
  const player = await logInByWallet(wallet, site.visitor());
  const copy = Object.assign(site.visitor(), { cookies: new Map(player.cookies) });
  const k1 = await signedBy(wallet, waiting);

  await player.post('/api/auth/logout-everywhere');

  expect([await isIn(copy), await isIn(site.admin)]).toEqual([false, true]);
  expect((await ask(waiting, 'lightning/complete', { k1 })).body.code).toBe('login_closed');
});

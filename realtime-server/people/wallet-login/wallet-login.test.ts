import { describe, expect, it, vi } from 'vitest';
import { decodeLnurl } from '#domain/money/lnurl.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { CALLBACK, newWallet } from '#testing/login-wallet.ts';
import { hasReferenceData, referenceJson } from '#testing/reference.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { warnOfNewHost } from './host.ts';
import { LoginRequest } from './requests.ts';

const site = siteForFile();
const OK = { status: 'OK' };
const refusal = (reason) => ({ status: 'ERROR', reason: expect.stringMatching(reason) });
const requests = () => site.parts.db.reader().em;

/** Fails on any HTTP status but 200, which is all that a wallet understands. */
const callBack = (query) => site.visitor().get(`${CALLBACK}?${new URLSearchParams(query)}`);
const complete = (browser, k1) => browser.send('POST', '/api/auth/lightning/complete', { k1 });
const whoAmI = async (browser) => (await browser.send('GET', '/api/auth/me')).body.user;

async function begin(browser = site.visitor()) {
  return { browser, ...(await browser.post('/api/auth/lightning/init')) };
}

async function signIn(wallet, alter = (query) => query) {
  const { browser, k1 } = await begin();
  expect(await callBack(alter(wallet.sign(k1)))).toEqual(OK);
  await browser.post('/api/auth/lightning/complete', { k1 });
  return { browser, k1, user: await whoAmI(browser) };
}

describe('signing in with a wallet', () => {
  it('tells the waiting page when the wallet has signed, and gives it a session', async () => {
    const { browser, k1, lnurl, qrCode } = await begin();
    expect(qrCode).toMatch(/^data:image\/png;base64,/);
    const address = decodeLnurl(lnurl);
    expect(address).toBe(`${site.url}${CALLBACK}?tag=login&k1=${k1}`);
    const page = await browser.socket();
    expect((await page.subscribe(`login:${k1}`)).snapshot).toEqual({ signed: false });
    expect((await complete(browser, k1)).status).toBe(409);

    const { key, sig } = newWallet().sign(k1);
    const answer = await fetch(`${address}&sig=${sig}&key=${key}`);
    expect([await answer.json(), answer.headers.getSetCookie()]).toEqual([OK, []]);
    expect((await page.receives('login:signed')).data).toEqual({ k1 });
    expect(await whoAmI(browser)).toBeUndefined();

    const { user } = (await complete(browser, k1)).body;
    expect(user).toMatchObject({ authType: 'lightning', balance: 0, email: null, isAdmin: false });
    expect(await whoAmI(browser)).toEqual(user);
  });

  it('tells a page that connects after the wallet has signed', async () => {
    const { browser, k1 } = await begin();
    await callBack(newWallet().sign(k1));
    const page = await browser.socket();
    expect((await page.subscribe(`login:${k1}`)).snapshot).toEqual({ signed: true });
  });

  it('lets two tabs wait at once', async () => {
    const first = await begin();
    expect((await begin(first.browser)).k1).not.toBe(first.k1);
    await callBack(newWallet().sign(first.k1));
    expect((await complete(first.browser, first.k1)).status).toBe(200);
  });

  it('returns a wallet to its own account, whatever the case of its key', async () => {
    const wallet = newWallet();
    const { browser, user } = await signIn(wallet);
    await browser.deposit(700);
    const upperCase = ({ k1, key, sig }) => ({
      k1: k1.toUpperCase(),
      key: key.toUpperCase(),
      sig: sig.toUpperCase(),
    });
    expect((await signIn(wallet)).user).toEqual({ ...user, balance: 700 });
    expect((await signIn(wallet, upperCase)).user.id).toBe(user.id);
    expect((await signIn(newWallet())).user.id).not.toBe(user.id);
  });

  it('makes one account when a new wallet signs in twice at once', async () => {
    const wallet = newWallet();
    const [first, second] = await Promise.all([signIn(wallet), signIn(wallet)]);
    expect(first.user.id).toBe(second.user.id);
  });

  it('makes an account that no password opens', async () => {
    const { browser, user } = await signIn(newWallet());
    const change = { currentPassword: 'anything', newPassword: 'anything' };
    expect((await browser.send('POST', '/api/auth/change-password', change)).status).toBe(409);
    const login = { username: user.username, password: 'anything' };
    expect((await browser.send('POST', '/api/auth/login/username', login)).status).toBe(401);
  });

  it('warns the operator when a new host name would strand those accounts', async () => {
    await signIn(newWallet());
    const warningsAt = async (publicUrl) => {
      const { db, settings } = site.parts;
      const reader = () => Object.create(db.reader(), { settings: { value: moved } });
      const moved = { ...settings, publicUrl };
      const warn = vi.fn();
      await warnOfNewHost({ db: { reader }, log: { warn } });
      return warn.mock.calls.map(([, message]) => message);
    };
    expect(await warningsAt('http://localhost:8080')).toEqual([]);
    expect(await warningsAt('https://pools.example.com')).toEqual([
      expect.stringMatching(/made at localhost.*pools\.example\.com.*PUBLIC_URL/),
    ]);
  });
});

describe('a sign-in code', () => {
  it('is of no use to another browser, with a login cookie of its own or none', async () => {
    const { browser, k1 } = await begin();
    await callBack(newWallet().sign(k1));
    for (const other of [site.visitor(), (await begin()).browser]) {
      expect((await (await other.socket()).subscribe(`login:${k1}`)).code).toBe('forbidden');
      expect((await complete(other, k1)).status).toBe(403);
      expect(await whoAmI(other)).toBeUndefined();
    }
    expect((await complete(browser, k1)).status).toBe(200);
  });

  it.each([
    ['a signature of something else', (wallet) => ({ sig: wallet.sign('ab'.repeat(32)).sig })],
    ["another wallet's signature", (_wallet, k1) => ({ sig: newWallet().sign(k1).sig })],
    ['a signature that is not DER', () => ({ sig: 'ab'.repeat(70) })],
    ['a signature that is not hexadecimal', () => ({ sig: 'signed\0' })],
    ['no signature', () => ({ sig: '' })],
    ['an uncompressed key', (wallet) => ({ key: wallet.uncompressedKey })],
    ['a key that is not on the curve', () => ({ key: `02${'00'.repeat(32)}` })],
  ])('is not spent by %s', async (_what, change) => {
    const { browser, k1 } = await begin();
    const wallet = newWallet();
    expect(await callBack({ ...wallet.sign(k1), ...change(wallet, k1) })).toEqual(
      refusal(/sig|key/),
    );
    expect((await complete(browser, k1)).status).toBe(409);
    expect(await callBack(wallet.sign(k1))).toEqual(OK);
  });

  it('must be one that the site issued', async () => {
    const k1 = 'cd'.repeat(32);
    expect(await callBack(newWallet().sign(k1))).toEqual(refusal(/expired/));
    expect(await callBack({})).toEqual(refusal(/k1/));
    expect((await complete(site.visitor(), k1)).status).toBe(404);
  });

  it('belongs to the first wallet that signs, and gives one session', async () => {
    const wallet = newWallet();
    const { user } = await signIn(wallet);
    const { browser, k1 } = await begin();
    await callBack(wallet.sign(k1));
    expect(await callBack(newWallet().sign(k1))).toEqual(refusal(/already used/));

    const answers = await Promise.all([complete(browser, k1), complete(browser, k1)]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await whoAmI(browser)).id).toBe(user.id);

    await browser.post('/api/auth/logout');
    expect(await callBack(wallet.sign(k1))).toEqual(refusal(/already used/));
    expect((await complete(browser, k1)).status).toBe(409);
  });

  it('expires within minutes, but a last-moment signature still signs in', async () => {
    const [prompt, late] = [await begin(), await begin()];
    expect(late.expiresAt).toBe(site.clock.in(5 * MINUTE));
    site.clock.set(Date.parse(late.expiresAt) - 1);
    expect(await callBack(newWallet().sign(prompt.k1))).toEqual(OK);

    site.clock.set(late.expiresAt);
    expect(await callBack(newWallet().sign(late.k1))).toEqual(refusal(/expired/));
    expect((await complete(late.browser, late.k1)).status).toBe(404);
    expect((await complete(prompt.browser, prompt.k1)).status).toBe(200);
  });

  it('lapses and is forgotten if it was signed but never collected', async () => {
    const { browser, k1 } = await begin();
    await callBack(newWallet().sign(k1));
    site.clock.set(site.clock.in(DAY));
    expect((await complete(browser, k1)).status).toBe(404);
    await site.runSweep('housekeeping');
    expect(await requests().count(LoginRequest, { k1 })).toBe(0);
  });
});

describe.skipIf(!hasReferenceData)('the LUD-04 vectors', () => {
  it('are judged by the callback, and only the valid ones sign in', async () => {
    const { published, derived } = referenceJson('vectors/lud04.json');
    expect.hasAssertions();
    for (const { note, valid, k1, key, sig } of [...published, ...derived]) {
      // The site's challenges are random, so a real request is given the vector's.
      const issued = await begin();
      await requests().nativeDelete(LoginRequest, { k1 });
      await requests().nativeUpdate(LoginRequest, { k1: issued.k1 }, { k1 });

      const answer = await callBack({ tag: 'login', k1, key, sig });
      const { status } = await complete(issued.browser, k1);
      expect([note, answer, status]).toEqual(
        valid ? [note, OK, 200] : [note, refusal(/signature/), 409],
      );
    }
  });
});

import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { resetPasswordOf } from '#server/operator/commands/accounts.ts';
import { CALLBACK, linkWallet, newWallet } from '#testing/login-wallet.ts';
import { poolForm, upcomingGames, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ADDRESS, UNREACHABLE } from '#testing/withdrawing.ts';

const site = siteForFile({
  settings: { POOL_CREATION_FEE_SATS: '0', DAILY_WITHDRAWAL_LIMIT_SATS: '10000' },
});
const save = (player, body) => player.send('PUT', '/api/wallet/payout-address', body);
const savedBy = async (player) => (await player.get('/api/auth/me')).user.lightningAddress;

let creator, winner, loser;
beforeAll(async () => {
  [creator, winner, loser] = await site.players(3);
});

async function poolOfTwo(more) {
  const form = poolForm(site.clock, { games: upcomingGames(site.clock, 1), ...more });
  const { pool } = await creator.post('/api/pools', form);
  const path = `/api/pools/${pool.id}`;
  for (const [player, pick] of [
    [winner, 'home'],
    [loser, 'away'],
  ]) {
    await player.enter(pool);
    await player.put(`${path}/sheet`, winners({ g1: pick }));
  }
  const finish = async () => {
    await site.admin.post(`${path}/results`, { gameResults: { g1: 'home' } });
    await site.sweep();
  };
  return { pool, path, finish };
}

describe('automatic payout', () => {
  /** What the winner's balance gained, and what they were told of the prize's journey. */
  async function win(lightningAddress, entryFee = 1010) {
    expect((await save(winner, { lightningAddress, password: winner.password })).status).toBe(200);
    const { pool, finish } = await poolOfTwo({ entryFee });
    const before = await winner.balance();
    await finish();
    // Long enough for a payout that was left queued to be taken up again.
    await site.goTo(site.clock.in(2 * MINUTE));
    const told = (await winner.notifications())
      .filter(({ poolId, type }) => poolId === pool.id && /^(payout|withdrawal)_/.test(type))
      .map(({ type, message }) => `${type}: ${message}`);
    return { pool, told, gained: (await winner.balance()) - before };
  }

  it('leaves the prize in the balance when no address is saved', async () => {
    expect(await win(null)).toMatchObject({ gained: 2020, told: [] });
  });

  it('sends the prize, less the routing fee, and none of the earlier balance', async () => {
    await winner.deposit(5000);
    const { pool, gained, told } = await win(ADDRESS);
    expect([gained, told]).toEqual([
      18,
      [`payout_sent: 2,000 sats went to ${ADDRESS}, for a routing fee of 2 sats.`],
    ]);
    expect((await winner.get('/api/wallet?limit=3')).entries).toMatchObject([
      { kind: 'fee_return', amount: 18, poolId: pool.id },
      { kind: 'withdrawal', amount: -2020, poolId: pool.id },
      { kind: 'prize', amount: 2020, poolId: pool.id },
    ]);
  });

  const keptBecause = (reason, gained = 2020) => ({
    gained,
    told: [expect.stringMatching(`^withdrawal_failed: .*${reason}.* in your balance`)],
  });

  it('keeps a prize that finds no route, and tells the winner once', async () => {
    expect(await win(UNREACHABLE)).toMatchObject(keptBecause('no route'));
  });

  it('keeps a prize that is over the daily limit', async () => {
    expect(await win(ADDRESS, 6000)).toMatchObject(keptBecause('limited to', 12_000));
  });

  it('keeps a prize while withdrawals are paused', async () => {
    const setPaused = (paused) => site.admin.put('/api/admin/withdrawals/paused', { paused });
    await setPaused(true);
    onTestFinished(() => setPaused(false));
    expect(await win(ADDRESS)).toMatchObject(keptBecause('paused'));
  });
});

describe('saving an address', () => {
  async function signed(browser, wallet) {
    const { k1 } = await browser.post('/api/auth/lightning/init');
    await site.visitor().get(`${CALLBACK}?${new URLSearchParams(wallet.sign(k1))}`);
    return k1;
  }
  const statusWith = async (player, proof) =>
    (await save(player, { lightningAddress: ADDRESS, ...proof })).status;

  it('needs the password, though removing one does not', async () => {
    const tab = await loser.socket();
    await tab.subscribe(`user:${loser.id}`);
    expect(await statusWith(loser, {})).toBe(400);
    expect(await statusWith(loser, { password: 'not the password' })).toBe(403);
    expect(await statusWith(loser, { k1: await signed(loser, newWallet()) })).toBe(403);
    expect(await savedBy(loser)).toBeNull();

    expect(await statusWith(loser, { password: loser.password })).toBe(200);
    expect(await savedBy(loser)).toBe(ADDRESS);
    expect((await tab.receives('account:updated')).data.lightningAddress).toBe(ADDRESS);
    expect((await loser.notifications())[0]).toMatchObject({
      type: 'payout_address_changed',
      message: `Your prizes now go to ${ADDRESS}.`,
    });

    await save(loser, { lightningAddress: '' });
    expect(await savedBy(loser)).toBeNull();
  });

  it("refuses a password that was changed while the address's server was answering", async () => {
    const player = await site.register();
    const { fetchJson } = site.parts;
    const slow = vi.spyOn(site.parts, 'fetchJson').mockImplementationOnce(async (url) => {
      await resetPasswordOf(site.parts.db, player.username);
      return fetchJson(url);
    });
    onTestFinished(() => slow.mockRestore());
    expect(await statusWith(player, { password: player.password })).toBe(403);
  });

  it("takes a linked wallet's signature in place of the password", async () => {
    const [player, wallet] = [await site.register(), newWallet()];
    await linkWallet(wallet, player);
    expect(await statusWith(player, { k1: await signed(player, wallet) })).toBe(200);
  });

  it("needs a fresh signature from a wallet account's own key, made for this browser", async () => {
    const [browser, wallet] = [site.visitor(), newWallet()];
    const spent = await signed(browser, wallet);
    await browser.post('/api/auth/lightning/complete', { k1: spent });
    expect(await statusWith(browser, { password: 'any password' })).toBe(400);
    expect(await statusWith(browser, { k1: spent })).toBe(409);
    const { k1: unsigned } = await browser.post('/api/auth/lightning/init');
    expect(await statusWith(browser, { k1: unsigned })).toBe(409);
    expect(await statusWith(browser, { k1: await signed(browser, newWallet()) })).toBe(403);
    expect(await statusWith(browser, { k1: await signed(site.visitor(), wallet) })).toBe(403);
    const stale = await signed(browser, wallet);
    site.clock.set(site.clock.in(5 * MINUTE));
    expect(await statusWith(browser, { k1: stale })).toBe(404);
    expect(await savedBy(browser)).toBeNull();

    const k1 = await signed(browser, wallet);
    expect(await statusWith(browser, { k1 })).toBe(200);
    expect(await statusWith(browser, { k1, lightningAddress: UNREACHABLE })).toBe(409);
    expect(await savedBy(browser)).toBe(ADDRESS);
  });
});

describe("a pool's account of its money", () => {
  const NOTHING = { entries: 0, rebuys: 0, sponsorship: 0, prizes: 0, refunds: 0, held: 0 };
  const brief = (lines) => lines.map(({ kind, username, amount }) => [kind, username, amount]);

  it('shows what came in and who got it, but not where the winner sent it', async () => {
    await save(winner, { lightningAddress: ADDRESS, password: winner.password });
    const { path, finish } = await poolOfTwo();
    const { totals } = await loser.get(`${path}/money`);
    expect(totals).toEqual({ ...NOTHING, entries: 2000, held: 2000 });
    await finish();

    const first = await loser.get(`${path}/money?limit=2`);
    const second = await loser.get(`${path}/money?limit=2&cursor=${first.nextCursor}`);
    expect(second).toMatchObject({
      totals: { ...NOTHING, entries: 2000, prizes: 2000 },
      nextCursor: null,
    });
    expect(brief([...first.lines, ...second.lines])).toEqual([
      ['prize', winner.username, -2000],
      ['entry_fee', loser.username, 1000],
      ['entry_fee', winner.username, 1000],
    ]);
  });

  it("shows a sponsor's prize, and every refund", async () => {
    const { path } = await poolOfTwo({ sponsoredPool: true, sponsoredPrizeAmount: 700 });
    await creator.post(`${path}/cancel`);
    const { totals, lines } = await loser.get(`${path}/money`);
    expect(totals).toEqual({ ...NOTHING, entries: 2000, sponsorship: 700, refunds: 2700 });
    expect(brief(lines)).toEqual(
      expect.arrayContaining([
        ['refund', winner.username, -1000],
        ['refund', loser.username, -1000],
        ['refund', creator.username, -700],
        ['sponsorship', creator.username, 700],
      ]),
    );
  });
});

import { runCommand } from '#testing/process.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { startSite } from '#testing/site.ts';
import { readSettings } from '#server/settings.ts';
import { newStore } from '#testing/stores.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startWallet } from '#testing/nwc/double.ts';

async function newWallet() {
  const wallet = await startWallet();
  onTestFinished(() => wallet.stop());
  return wallet;
}

const start = (node, store) =>
  startSite({ settings: { ...node.settings, LOG_LEVEL: 'silent' }, store });

describe('refuses a wallet', () => {
  const spoilLookUp =
    (spoil) =>
    ({ handlers }) => {
      const honest = handlers.lookup_invoice;
      handlers.lookup_invoice = (params) => spoil(() => honest(params));
    };
  it.each([
    [
      'that may not pay',
      ({ handlers }) => delete handlers.pay_invoice,
      /does not allow pay_invoice/,
    ],
    [
      'that gives no state',
      spoilLookUp((find) => ({ ...find(), state: undefined })),
      /no usable state/,
    ],
    [
      'that gives no direction',
      spoilLookUp((find) => ({ ...find(), type: undefined })),
      /no usable type/,
    ],
    [
      'that calls a new invoice paid',
      spoilLookUp((find) => ({ ...find(), state: 'settled' })),
      /as pending/,
    ],
    [
      'that has no word for "not found"',
      spoilLookUp((find) => {
        try {
          return find();
        } catch {
          throw new Error('oops');
        }
      }),
      /NOT_FOUND/,
    ],
  ])('%s', async (_fault, spoil, reason) => {
    const wallet = await newWallet();
    spoil(wallet);
    await expect(start(wallet)).rejects.toThrow(
      new RegExp(`cannot be used safely: .*${reason.source}`),
    );
  });
});

it.each([
  ['https://example.test', /must begin with nostr/],
  [`nostr+walletconnect://${'a'.repeat(64)}?relay=wss://relay.test`, /must have a secret.*quotes/],
  [`nostr+walletconnect://${'a'.repeat(64)}?secret=${'b'.repeat(64)}`, /relays(?!.*bbbb)/],
  [`nostr+walletconnect://short?relay=wss://relay.test&secret=${'b'.repeat(64)}`, /wallet's key/],
])('names what is wrong with %s', (NWC_URL, reason) => {
  expect(() => readSettings({ LIGHTNING_BACKEND: 'nwc', NWC_URL })).toThrow(reason);
});

it('moves a site from LND to a wallet and back, and only by move-node', async () => {
  const [lnd, wallet, another] = [await startLnd(), await newWallet(), await newWallet()];
  onTestFinished(() => lnd.stop());
  const store = await newStore();
  const move = (node) =>
    runCommand({ ...store, ...node.settings }, undefined, ['move-node']).exited;
  await (await start(lnd, store)).stop();

  await expect(start(wallet, store)).rejects.toThrow(/holds sats of lnd on regtest.*move-node/);
  expect((await move(wallet)).code).toBe(0);
  const site = await start(wallet, store);
  expect((await site.admin.get('/api/admin/log')).lines).toMatchObject([
    { actor: null, message: expect.stringMatching(/^Moved the site to the nwc node/) },
  ]);
  await site.stop();

  await expect(start(another, store)).rejects.toThrow(/NWC_URL names another node/);
  expect((await move(lnd)).stdout).toContain(lnd.publicKey);
  await (await start(lnd, store)).stop();
});

it('never lets practice sats move to a wallet', async () => {
  const store = await newStore();
  await (await startSite({ store })).stop();
  const moved = await runCommand({ ...store, ...(await newWallet()).settings }, undefined, [
    'move-node',
  ]).exited;
  expect(moved.stderr).toMatch(/holds sats of practice on regtest/);
});

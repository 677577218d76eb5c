import { setTimeout as sleep } from 'node:timers/promises';
import { SystemClock } from '#testing/clock.ts';
import { Hub } from '../support/hub.ts';
import { keepsTheContract } from '#testing/backend-contract.ts';
import { craftInvoice } from '#testing/crafted-invoice.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { afterAll, beforeAll } from 'vitest';
import { Network, RESERVE_SATS } from '../support/network.ts';

const [network, hub] = [new Network(), new Hub()];
const options = { clock: new SystemClock() };

beforeAll(async () => {
  await network.start({ baseFeeMsat: 0 });
  await network.router.pay(await network.site.invoice(RESERVE_SATS));
  await hub.start(network.site);
  // A sub-wallet holds only what was paid in through it, as the manual advises.
  options.settings = await hub.connect({ isolated: true });
});
afterAll(() => Promise.all([hub.stop(), network.stop()]));

keepsTheContract({
  site: siteForFile(options),
  payee: () => network.site.publicKey,
  pay: (payment) => network.wallet.pay(payment),
  reachable: async (sats) => (await network.wallet.invoice(sats)).invoice,
  unreachable: (sats) => craftInvoice(new Date(), { prefix: `lnbcrt${sats * 10}n` }),
  wait: sleep,
});

import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from 'vitest';
import { keepsTheContract } from '#testing/backend-contract.ts';
import { SystemClock } from '#testing/clock.ts';
import { craftInvoice } from '#testing/crafted-invoice.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { settingsFor } from './support/live-site.ts';
import { Network, RESERVE_SATS } from './support/network.ts';

const network = new Network();
const options = { clock: new SystemClock() };

beforeAll(async () => {
  await network.start({ baseFeeMsat: 0 });
  await network.router.pay(await network.site.invoice(RESERVE_SATS));
  options.settings = await settingsFor(network.site);
});
afterAll(() => network.stop());

keepsTheContract({
  site: siteForFile(options),
  ownSats: RESERVE_SATS,
  pay: (payment) => network.wallet.pay(payment),
  reachable: async (sats) => (await network.wallet.invoice(sats)).invoice,
  unreachable: (sats) => craftInvoice(new Date(), { prefix: `lnbcrt${sats * 10}n` }),
  wait: sleep,
});

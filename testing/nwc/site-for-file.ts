import { TestClock } from '#testing/clock.ts';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { siteForFile } from '#testing/site-for-file.ts';
import { openQuickNwc, startWallet } from './double.ts';

/** One site on a wallet double for a whole file. Each test begins with a relay that delivers. */
export function nwcSiteForFile(walletOptions) {
  const options = { clock: new TestClock(), openNode: openQuickNwc };
  let wallet;
  beforeAll(async () => {
    wallet = await startWallet(options.clock, walletOptions);
    options.settings = { ...wallet.settings, LOG_LEVEL: 'silent' };
  });
  afterAll(() => wallet.stop());
  const site = siteForFile(options);
  beforeAll(() => void Object.assign(site, { wallet }));
  afterEach(() => {
    wallet.service.deliver = (_request, run) => run();
  });

  return Object.assign(site, {
    async funded(amount) {
      const player = await site.register();
      const payment = await player.post('/api/payments/lightning', { type: 'deposit', amount });
      await wallet.settle(payment, { quietly: true });
      await player.get(`/api/payments/${payment.paymentHash}/status`);
      return player;
    },
  });
}

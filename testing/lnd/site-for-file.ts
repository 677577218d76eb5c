import { afterAll, afterEach, beforeAll } from 'vitest';
import { TIMEOUTS } from '#server/money/lightning/lnd/connection.ts';
import { openLnd } from '#server/money/lightning/lnd/backend.ts';
import { TestClock } from '../clock.ts';
import { siteForFile } from '../site-for-file.ts';
import { startSite } from '../site.ts';
import { eventually } from '../socket.ts';
import { startLnd } from './double.ts';

const USUAL_TIMEOUTS = { ...TIMEOUTS, resubscribeMs: 50 };

/**
 * One site on an LND double for a whole file. Each test begins with a healthy node. Only a test
 * that makes the node hang shortens `timeouts`, so that a slow machine times nothing else out.
 */
export function lndSiteForFile() {
  const timeouts = { ...USUAL_TIMEOUTS };
  const options = {
    clock: new TestClock(),
    openNode: (db, log) => openLnd(db.settings.lightning.settings, db, log, timeouts),
  };
  const parts = { timeouts };

  beforeAll(async () => {
    parts.lnd = await startLnd(options.clock);
    options.settings = { ...parts.lnd.settings, LOG_LEVEL: 'silent' };
  });
  afterAll(() => parts.lnd.stop());
  const site = siteForFile(options);
  beforeAll(() => void Object.assign(site, parts));
  afterEach(() => {
    site.lnd.recover();
    Object.assign(site.lnd.channel, { reserveSats: 0, active: true });
    Object.assign(timeouts, USUAL_TIMEOUTS);
  });

  const listening = () =>
    eventually(() => [...site.lnd.invoices.subscribers].some(({ writable }) => writable));

  return Object.assign(site, {
    /** Resolves once the site would hear of a payment. */
    listening,
    /** Pays one of the site's invoices, and answers with what became of it. */
    pay(player, payment, how) {
      site.lnd.invoices.settle(payment, how);
      return player.get(`/api/payments/${payment.paymentHash}/status`);
    },
    async deposit(player, amount) {
      const payment = await player.post('/api/payments/lightning', { type: 'deposit', amount });
      await site.pay(player, payment);
    },
    /** The new server has a new port, to which `clients` are moved. */
    async restart(clients, meanwhile) {
      await site.stop();
      try {
        await meanwhile?.();
      } finally {
        Object.assign(site, await startSite({ ...options, store: site.store }));
        for (const client of clients) client.url = site.url;
      }
    },
  });
}

// The product as it is served, with hooks that only read a clock or play the payer's wallet.
import { startServer } from '#server/main.ts';
import { readSettings } from '#server/settings.ts';
import { now, serveHooks } from '../support/child.ts';

const { site, port, sweeps } = await startServer({ settings: readSettings(process.env) });

let committedAt;
site.db.events.prependListener('signal', (name) => {
  if (name.startsWith('pool:')) committedAt = now();
});

serveHooks(port, {
  committedAt: () => committedAt,
  drain: () => sweeps.run('broadcasts'),
  async settle(invoice) {
    await site.node.practiceWallet.pay(invoice);
    return now();
  },
});

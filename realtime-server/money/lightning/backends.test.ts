import { publicKeyOf } from './bolt11.ts';
import { nwcSiteForFile } from '#testing/nwc/site-for-file.ts';
import { describe } from 'vitest';
import { keepsTheContract } from '#testing/backend-contract.ts';
import { lndSiteForFile } from '#testing/lnd/site-for-file.ts';
import { siteForFile } from '#testing/site-for-file.ts';

describe('the practice backend', () => {
  const site = siteForFile();
  keepsTheContract({
    site,
    pay: ({ invoice }) => site.parts.node.practiceWallet.pay(invoice),
    reachable: (sats) => site.parts.node.practiceWallet.invoice(sats),
    unreachable: (sats) => site.parts.node.practiceWallet.invoice(sats, Buffer.alloc(32, 1)),
    wait: (milliseconds) => site.goTo(site.clock.in(milliseconds)),
  });
});

describe('the LND backend, on the stand-in', () => {
  const site = lndSiteForFile();
  keepsTheContract({
    site,
    pay: (payment) => site.listening().then(() => site.lnd.invoices.settle(payment)),
    reachable: (sats) => site.lnd.payments.payable(sats, { feeMsat: sats || 1000 }).invoice,
    unreachable: (sats) => site.lnd.payments.payable(sats, { fails: 'NO_ROUTE' }).invoice,
    wait: (milliseconds) => site.goTo(site.clock.in(milliseconds)),
  });
});

describe.each([
  ['NIP-44', true],
  ['NIP-04', false],
])('the NWC backend, over a relay, with %s', (_encryption, modern) => {
  const site = nwcSiteForFile({ modern });
  keepsTheContract({
    site,
    payee: () => publicKeyOf(site.wallet.nodeKey),
    pay: (payment) => site.wallet.settle(payment),
    reachable: (sats) => site.wallet.payable(sats, { feeMsat: sats || 1000 }).invoice,
    unreachable: (sats) => site.wallet.payable(sats, { fails: 'FAILURE_REASON_NO_ROUTE' }).invoice,
    wait: (milliseconds) => site.goTo(site.clock.in(milliseconds)),
  });
});

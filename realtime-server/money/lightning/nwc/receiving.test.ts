import { eventually } from '#testing/socket.ts';
import { expect, it } from 'vitest';
import { nwcSiteForFile } from '#testing/nwc/site-for-file.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';

const site = nwcSiteForFile();
const later = (milliseconds) => site.goTo(site.clock.in(milliseconds));

async function openInvoice() {
  const player = await site.register();
  const payment = await player.post('/api/payments/lightning', { type: 'deposit', amount: 700 });
  return { player, payment, record: site.wallet.records[0] };
}

it('credits an invoice that turns out paid days after it expired, once', async () => {
  const { player, payment } = await openInvoice();
  await later(HOUR);
  expect((await player.get(`/api/payments/${payment.paymentHash}/status`)).status).toBe('expired');
  await later(3 * DAY);
  await site.wallet.settle(payment, { anyway: true, quietly: true });
  await later(DAY);
  await site.wallet.service.notify('payment_received', payment.paymentHash);
  await later(DAY);
  expect(await player.balance()).toBe(700);
});

it('stops asking about an expired invoice after a week', async () => {
  await openInvoice();
  for (const wait of [HOUR, 8 * DAY]) await later(wait);
  const asked = [];
  site.wallet.service.deliver = ({ method }, run) => asked.push(method) && run();
  await later(DAY);
  expect(asked).toEqual([]);
});

it('takes neither a preimage nor a notification as proof', async () => {
  const { player, payment, record } = await openInvoice();
  record.preimage = 'ab'.repeat(32);
  await site.wallet.service.notify('payment_received', payment.paymentHash);
  await later(MINUTE);
  expect(await player.balance()).toBe(0);
});

it("reads the invoice's own record when the wallet also has a payment with that hash", async () => {
  const { player, payment, record } = await openInvoice();
  site.wallet.record(
    'outgoing',
    { payment_hash: payment.paymentHash, amount: 700_000, state: 'settled' },
    900,
  );
  await later(MINUTE);
  expect(await player.balance()).toBe(0);
  record.state = 'settled';
  await later(MINUTE);
  expect(await player.balance()).toBe(700);
});

it('catches up on what was paid while the relay had hung up', async () => {
  const { player, payment } = await openInvoice();
  site.wallet.relay.hangUp();
  await site.wallet.settle(payment, { quietly: true });
  expect(await eventually(() => player.balance())).toBe(700);
});

it('offers a request again when the relay asks it to slow down', async () => {
  site.wallet.relay.rateLimited = 1;
  expect((await openInvoice()).payment.status).toBe('pending');
  expect(site.wallet.relay.rateLimited).toBe(0);
});

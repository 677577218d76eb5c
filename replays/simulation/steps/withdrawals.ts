import { MINUTE } from '../../support/time.ts';

const FATES = [
  'succeeds',
  'succeeds',
  'fails',
  'hangs',
  'hangs',
  'throws before sending',
  'throws before sending',
  'throws after sending',
];
const SIZES = ['some', 'some', 'some', 'some', 'all', 'too much'];
const LIFETIMES = [2 * MINUTE, 600 * MINUTE];
const ENDINGS = ['paid', 'failed'];

const routeFor = (account) =>
  account === 'operator' ? 'POST /api/admin/fees/withdraw' : 'POST /api/withdrawals';

async function withdrawFrom(world, account) {
  const { books, node } = world;
  const balance = books.balance(account);
  if (balance <= 0) return false;
  const some = world.whole(1, Math.min(balance, 6000));
  const sats = { some, all: balance, 'too much': balance + 1 }[world.draw(SIZES)];

  let status = 200;
  if (node.down) status = 503;
  else if (sats > balance) status = 402;
  else if (sats > books.leftToday(account)) status = 409;
  else if (world.nwc && sats + Math.max(10, Math.ceil(sats / 100)) > balance) status = 402;

  const fate = status === 200 ? world.draw(FATES) : 'succeeds';
  const lifetime = fate === 'throws before sending' ? world.draw(LIFETIMES) : 10 * MINUTE;
  const expiresAt = books.now + lifetime;
  const { invoice, paymentHash } = node.walletInvoice({
    sats,
    fate,
    expiresAt: new Date(expiresAt),
    routeFee: world.whole(0, 12),
  });
  const made = await world.ask(account, status, routeFor(account), { invoice });
  if (made) books.reserve(paymentHash, { id: made.withdrawal.id, account, sats, expiresAt });
  else world.note(`withdrawal refused with ${status}`);
}

export const withdraw = (world) =>
  withdrawFrom(
    world,
    world.someone((account) => world.books.balance(account) > 0),
  );

export const withdrawFees = (world) => withdrawFrom(world, 'operator');

/** Whatever became of it, and whoever sends it. */
export async function reuseInvoice(world) {
  const { books, node } = world;
  const { hash, expiresAt } = world.dice.oneOf(books.recentWithdrawals) ?? {};
  if (!hash) return false;
  const { invoice } = node.payments.get(hash);
  const status = expiresAt <= books.now ? 400 : 409;
  await world.ask(world.someone(), status, 'POST /api/withdrawals', { invoice });
}

/** Only once its invoice has expired, when it is most tempting to refund it on a guess. */
export async function endHangingPayment(world) {
  const { books, node } = world;
  const hangs = (made) => node.payments.get(made.hash).status === 'pending';
  const expired = [...books.uncheckedWithdrawals].filter((made) => made.expiresAt < books.now);
  const { hash } = expired.find(hangs) ?? {};
  if (!hash) return false;
  const payment = node.payments.get(hash);
  node.land(payment, world.draw(ENDINGS) === 'paid');
  world.note(`hanging payment ${payment.status}`);
}

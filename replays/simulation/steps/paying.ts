import assert from 'node:assert/strict';
import { fill, isOwned, priceOf } from '../model/sales.ts';

const MANNERS = [
  ...Array(6).fill('exact payment'),
  'overpayment',
  'lost wake-up',
  'repeated wake-up',
  'invoice left open',
];
const WAYS = ['invoice', 'invoice', 'balance', 'balance'];
const BUYING_ROUTES = { entry_fee: 'join', rebuy: 'rebuy', pool_funding: 'fund', gift: 'gifts' };

/** Gives the invoice's hash, unless it was refused. */
export async function askForInvoice(world, order) {
  const { books, node } = world;
  const { account, type, pool, amount, quantity, entrant } = order;
  const price = pool ? priceOf(order) : amount;
  const status = price ? (node.down ? 503 : 200) : 409;
  const body = { type, poolId: pool?.id, amount, quantity, entryId: entrant?.id };
  const payment = await world.ask(account, status, 'POST /api/payments/lightning', body);
  if (status === 503) world.note('invoice refused while the node is down');
  if (!payment) return undefined;
  assert.equal(node.invoices.get(payment.paymentHash).sats, price, 'The price of the invoice');
  books.addInvoice(payment.paymentHash, order);
  return payment.paymentHash;
}

export async function payInvoice(world, hash, manner = world.draw(MANNERS)) {
  const { books, node } = world;
  if (!hash || !node.isOpen(hash)) return;
  world.note(manner);
  if (manner === 'invoice left open') return;
  const wakeUps = { 'lost wake-up': 0, 'repeated wake-up': 2 }[manner] ?? 1;
  node.receive(hash, manner === 'overpayment' ? world.whole(1, 100) : 0, wakeUps);
  if (node.down || wakeUps === 0) return;
  await world.settle();
  assert.ok(books.invoices.get(hash).status, 'A wake-up was ignored');
}

export async function buyByInvoice(world, order, manner) {
  await payInvoice(world, await askForInvoice(world, order), manner);
}

export async function buyFromBalance(world, order) {
  const { account, type, pool, quantity, entrant } = order;
  const price = priceOf(order);
  const route = type === 'entry_fee' && quantity ? 'entries' : BUYING_ROUTES[type];
  const request = `POST /api/pools/${pool.id}/${route}${entrant ? `?entryId=${entrant.id}` : ''}`;
  const ask = (status) => world.ask(account, status, request, { quantity });
  if (price === undefined) {
    await ask(isOwned(order) ? 200 : 409);
    world.note('purchase repeated or too late');
  } else if (await ask(world.books.balance(account) < price ? 402 : 200))
    fill(order, 'from the balance');
  else world.note('purchase beyond the balance');
}

export async function buy(world, order) {
  if (world.draw(WAYS) === 'balance' || priceOf(order) === 0) await buyFromBalance(world, order);
  else await buyByInvoice(world, order);
}

/** The node must be up. */
export async function topUp(world, account, sats) {
  const amount = sats - world.books.balance(account);
  if (amount > 0) await buyByInvoice(world, { type: 'deposit', account, amount }, 'exact payment');
}

export const askToDeposit = (world, most) =>
  askForInvoice(world, {
    type: 'deposit',
    account: world.someone(),
    amount: world.whole(1, most),
  });

export async function deposit(world) {
  await payInvoice(world, await askToDeposit(world, 9000));
}

export async function payOldInvoice(world) {
  const recent = world.books.recentInvoices;
  const hash = world.dice.oneOf(recent.filter((each) => world.node.isOpen(each)));
  if (!hash) return false;
  await payInvoice(world, hash, 'exact payment');
}

export async function pollInvoice(world) {
  const { books, node } = world;
  const recent = books.recentInvoices.map((hash) => [hash, books.invoices.get(hash)]);
  const unheard = ([hash, { status }]) => !status && node.invoices.get(hash).status === 'paid';
  const [hash, invoice] = recent.find(unheard) ?? world.dice.oneOf(recent) ?? [];
  if (!hash) return false;
  const { status, reason } = await world.ask(
    invoice.account,
    200,
    `GET /api/payments/${hash}/status`,
  );
  await world.settle();
  if (node.down && !invoice.status) return;
  // A wallet cannot cancel an invoice, so the site calls it expired while it can still be paid.
  const dropped = world.nwc && reason;
  assert.equal(status, invoice.status ?? (node.isOpen(hash) && !dropped ? 'pending' : 'expired'));
}

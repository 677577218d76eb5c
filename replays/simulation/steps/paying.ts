import assert from 'node:assert/strict';

const MANNERS = [
  ...Array(6).fill('exact payment'),
  'overpayment',
  'lost wake-up',
  'repeated wake-up',
  'invoice left open',
];
const BUYING_ROUTES = { entry_fee: 'join', rebuy: 'rebuy', pool_funding: 'fund' };

/** Gives the invoice's hash, unless it was refused. */
export async function askForInvoice(world, account, type, pool, amount) {
  const { books, node } = world;
  const price = pool ? pool.price(type, account) : amount;
  const status = price ? (node.down ? 503 : 200) : 409;
  const body = { type, poolId: pool?.id, amount };
  const payment = await world.ask(account, status, 'POST /api/payments/lightning', body);
  if (status === 503) world.note('invoice refused while the node is down');
  if (!payment) return undefined;
  assert.equal(node.invoices.get(payment.paymentHash).sats, price, 'The price of the invoice');
  books.invoices.set(payment.paymentHash, { account, type, pool });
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

export async function buyFromBalance(world, account, type, pool) {
  const price = pool.price(type, account);
  const request = `POST /api/pools/${pool.id}/${BUYING_ROUTES[type]}`;
  if (price === undefined) {
    await world.ask(account, pool.owns(type, account) ? 200 : 409, request);
    world.note('purchase repeated or too late');
  } else if (await world.ask(account, world.books.balance(account) < price ? 402 : 200, request)) {
    pool.buy(type, account);
    world.note(`${type} from the balance`);
  } else world.note('purchase beyond the balance');
}

export async function deposit(world) {
  const amount = world.whole(1, 9000);
  await payInvoice(world, await askForInvoice(world, world.someone(), 'deposit', null, amount));
}

export async function payOldInvoice(world) {
  const recent = [...world.books.invoices.keys()].slice(-20);
  const hash = world.dice.oneOf(recent.filter((each) => world.node.isOpen(each)));
  if (!hash) return false;
  await payInvoice(world, hash, 'exact payment');
}

export async function pollInvoice(world) {
  const { books, node } = world;
  const recent = [...books.invoices].slice(-20);
  const unheard = ([hash, { status }]) => !status && node.invoices.get(hash).status === 'paid';
  const [hash, invoice] = recent.find(unheard) ?? world.dice.oneOf(recent) ?? [];
  if (!hash) return false;
  const { status } = await world.ask(invoice.account, 200, `GET /api/payments/${hash}/status`);
  await world.settle();
  if (node.down && !invoice.status) return;
  assert.equal(status, invoice.status ?? (node.isOpen(hash) ? 'pending' : 'expired'));
}

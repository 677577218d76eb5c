import assert from 'node:assert/strict';
import { fill, priceOf } from '../model/sales.ts';
import { askForInvoice, buy, buyByInvoice, payInvoice, topUp } from './paying.ts';

const QUANTITIES = [1, 2, 3, 3, 3];

/** A pool that takes late joiners keeps some seats for them. */
const wantsPlayers = (pool) => pool.takesEntries && pool.seatsLeft > (pool.entryDeadline ? 5 : 0);
const sellsEntries = (pool) => wantsPlayers(pool) && pool.entryFee > 0;
const allowsSeveral = (pool) => wantsPlayers(pool) && pool.entriesPerUser > 1;
const outsider = (world, pool, other) =>
  world.someone((account) => account !== other && pool.entriesOf(account).length === 0);
const entryFor = (account, pool, quantity) => ({ type: 'entry_fee', account, pool, quantity });

export async function join(world) {
  const pool = world.somePool(wantsPlayers);
  if (!pool) return false;
  await buy(world, entryFor(outsider(world, pool), pool));
}

/** If no week has been paid yet, the latecomer waits for one that is in review. */
export async function joinLate(world) {
  const isPaid = ({ weekly }) => weekly.that('paid').length > 0;
  const awaited = ({ weekly, entryDeadline }) =>
    weekly.that('review').find(({ paysAt }) => paysAt < entryDeadline);
  const pool = world.somePool((each) => each.takesEntries && (isPaid(each) || awaited(each)));
  if (!pool) return false;
  if (!isPaid(pool)) await world.passTime(awaited(pool).paysAt - world.books.now);
  await buy(world, entryFor(outsider(world, pool), pool));
}

export async function buyMoreEntries(world) {
  const pool = world.somePool(allowsSeveral);
  if (!pool) return false;
  const order = entryFor(world.someone(), pool, world.draw(QUANTITIES));
  if (priceOf(order) === undefined) world.note('more entries than can be had');
  await buy(world, order);
}

/** One person asks at once for two more entries than they may have, and could pay for them all. */
export async function raceForLimit(world) {
  const pool = world.somePool(
    (each) => allowsSeveral(each) && each.seatsLeft > each.entriesPerUser,
  );
  if (!pool || world.node.down) return false;
  const account = world.someone();
  await topUp(world, account, (pool.entriesPerUser + 2) * pool.entryFee);
  const room = pool.roomFor(account);
  const expected = [...Array(room).fill(200), 409, 409];
  const answers = await Promise.all(
    expected.map(() => world.send(account, `POST /api/pools/${pool.id}/entries`, {})),
  );
  const statuses = answers.map(({ status }) => status).toSorted((a, b) => a - b);
  assert.deepEqual(statuses, expected);
  for (let each = 0; each < room; each += 1) fill(entryFor(account, pool, 1), 'from the balance');
}

/** Someone is quoted for all the entries that they may have, and buys one before they pay. */
export async function outrunInvoice(world) {
  const pool = world.somePool((each) => sellsEntries(each) && allowsSeveral(each));
  if (!pool || world.node.down) return false;
  const account = outsider(world, pool);
  const hash = await askForInvoice(world, entryFor(account, pool, pool.roomFor(account)));
  await buyByInvoice(world, entryFor(account, pool), 'exact payment');
  await payInvoice(world, hash, 'exact payment');
}

/** An entry is given up, or the creator removes it. Gifted ones go first, being the rarer. */
export async function leave(world) {
  const { books, dice } = world;
  const seats = books.openPools
    .filter(({ begun }) => !begun || dice.chance(0.05))
    .flatMap((pool) => pool.entrants.map((entrant) => ({ pool, entrant })));
  const gifted = seats.filter(({ entrant }) => entrant.payer !== entrant.account);
  const { pool, entrant } = dice.oneOf(gifted.length > 0 ? gifted : seats) ?? {};
  if (!pool) return false;
  await world.learnEntryIds(pool);
  const [path, status] = [`/api/pools/${pool.id}`, pool.begun ? 409 : 200];
  if (entrant.account !== pool.creator && dice.chance(0.3))
    await world.ask(pool.creator, status, `DELETE ${path}/participants/${entrant.id}`, {
      bar: false,
    });
  else await world.ask(entrant.account, status, `POST ${path}/leave?entryId=${entrant.id}`);
  if (status === 200) pool.unseat(entrant);
}

/** Whoever it is, and whatever state the pool is in. */
export async function buyBlindly(world) {
  const { books, dice } = world;
  const pool = dice.oneOf(books.pools.slice(-10).filter(({ entrants }) => entrants.length > 0));
  if (!pool) return false;
  if (pool.survivor && dice.chance(0.5))
    await buy(world, { type: 'rebuy', account: dice.oneOf(pool.entrants).account, pool });
  else await buy(world, entryFor(world.someone(), pool));
}

export async function rebuy(world) {
  const orders = world.books.openPools
    .filter(({ survivor }) => survivor)
    .flatMap((pool) =>
      pool.entrants.map((entrant) => ({ type: 'rebuy', account: entrant.account, pool, entrant })),
    );
  const order = world.dice.oneOf(orders.filter((each) => priceOf(each) !== undefined));
  if (!order) return false;
  await world.learnEntryIds(order.pool);
  const isFirst = order.entrant === order.pool.entriesOf(order.account)[0];
  await buy(world, isFirst && world.dice.chance(0.5) ? { ...order, entrant: undefined } : order);
}

export async function payTwice(world) {
  const pool = world.somePool(sellsEntries);
  if (!pool || world.node.down) return false;
  const order = entryFor(outsider(world, pool), pool);
  const first = await askForInvoice(world, order);
  const second = await askForInvoice(world, order);
  await payInvoice(world, second, 'lost wake-up');
  await payInvoice(world, first, 'exact payment');
}

/** The site has not heard of a payment by the time that rivals have taken the last seats. */
export async function payLate(world) {
  const pool = world.somePool((each) => sellsEntries(each) && !each.entryDeadline);
  if (!pool || world.node.down) return false;
  const late = outsider(world, pool);
  await buyByInvoice(world, entryFor(late, pool), 'lost wake-up');
  while (pool.takesEntries)
    await buyByInvoice(world, entryFor(outsider(world, pool, late), pool), 'exact payment');
}

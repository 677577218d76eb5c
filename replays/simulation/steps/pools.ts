import { CREATION_FEE, PaperPool } from '../model/pool.ts';
import { HOUR, iso } from '../../support/time.ts';
import { askForInvoice, buyFromBalance, payInvoice } from './paying.ts';

const MAX_OPEN_POOLS = 5;
const TEAMS = 'DAL PHI KC LAC BAL BUF DET GB MIA NYJ SEA SF'.split(' ');
const KINDS = ['survivor', 'survivor', 'nfl-pickem', 'nfl-pickem'];
const SPONSORSHIPS = ['none', 'none', 'with a fee', 'free to enter'];
// Each scales exactly over two places, as the prize oracle needs.
const SPLITS = [
  [100, 0, 0],
  [70, 30, 0],
  [50, 30, 20],
  [48, 32, 20],
];
const WAYS = ['invoice', 'invoice', 'balance', 'balance'];

function drawTerms(world) {
  const survivor = world.draw(KINDS) === 'survivor';
  const sponsorship = world.draw(SPONSORSHIPS);
  const lastWeek = survivor ? world.whole(2, 3) : 1;
  const games = Array.from({ length: survivor ? lastWeek * 2 : 3 }, (_, index) => {
    const week = survivor ? Math.floor(index / 2) + 1 : 1;
    const locksAt = world.books.now + (survivor ? week * 3 : 3 + index / 2) * HOUR;
    const [away, home] = TEAMS.slice(index * 2);
    return { gameId: `g${index + 1}`, week, locksAt, away, home, voidable: index % 2 === 0 };
  });
  return {
    survivor,
    games,
    lastWeek,
    creator: world.someone(),
    seats: world.whole(2, 6),
    split: world.draw(SPLITS),
    entryFee: sponsorship === 'free to enter' ? 0 : world.whole(100, 2500),
    sponsored: sponsorship === 'none' ? 0 : world.whole(100, 5000),
    rebuyDeadlineWeek: world.whole(1, 2),
  };
}

const formOf = ({ survivor, split: [first, second, third], ...terms }) => ({
  poolType: survivor ? 'survivor' : 'nfl-pickem',
  entryFee: terms.entryFee,
  sponsoredPrizeAmount: terms.sponsored,
  maxParticipants: terms.seats,
  prizeDistribution: { first, second, third },
  sponsoredPool: terms.sponsored > 0,
  name: 'Simulated',
  week: 'Week 1',
  lastWeek: terms.lastWeek,
  ...(survivor && { rebuyEnabled: true, rebuyDeadlineWeek: terms.rebuyDeadlineWeek }),
  games: terms.games.map(({ gameId, week, locksAt, away, home }) => ({
    gameId,
    week: `Week ${week}`,
    awayTeam: away,
    homeTeam: home,
    gameTime: iso(locksAt),
    pickDeadline: iso(locksAt),
  })),
});

export async function createPool(world) {
  const { books, node } = world;
  if (books.openPools.length >= MAX_OPEN_POOLS) return false;
  const terms = drawTerms(world);
  const account = terms.creator;
  const covered = books.balance(account) >= CREATION_FEE + terms.sponsored;
  const status = !covered && node.down ? 503 : 200;
  const made = await world.ask(account, status, 'POST /api/pools', formOf(terms));
  if (!made) return;

  const pool = new PaperPool(books, { ...terms, id: made.pool.id });
  books.pools.push(pool);
  if (covered) {
    pool.buy('pool_funding', account);
    world.note('pool_funding from the balance');
    return;
  }
  books.invoices.set(made.payment.paymentHash, { account, type: 'pool_funding', pool });
  await payInvoice(world, made.payment.paymentHash);
}

async function buy(world, account, type, pool) {
  if (world.draw(WAYS) === 'balance' || pool.price(type, account) === 0)
    await buyFromBalance(world, account, type, pool);
  else await payInvoice(world, await askForInvoice(world, account, type, pool));
}

const somePool = ({ books, dice }, suits) => dice.oneOf(books.openPools.filter(suits));
const takesEntries = (pool) => pool.status === 'active' && !pool.begun;
const sellsEntries = (pool) => takesEntries(pool) && pool.entryFee > 0;
const outsider = (world, pool) => world.someone((account) => !pool.entrant(account));

export async function fundPool(world) {
  const pool = somePool(world, ({ funded }) => !funded);
  if (!pool) return false;
  if (pool.begun) await deletePool(world, pool);
  else await buy(world, pool.creator, 'pool_funding', pool);
}

export async function join(world) {
  const pool = somePool(world, takesEntries);
  if (!pool) return false;
  await buy(world, outsider(world, pool), 'entry_fee', pool);
}

/** Whoever it is, and whatever state the pool is in. */
export async function buyBlindly(world) {
  const pool = world.dice.oneOf(world.books.pools.slice(-8).filter((p) => p.entrants.length > 0));
  if (!pool) return false;
  if (pool.survivor && world.dice.chance(0.5))
    await buy(world, world.dice.oneOf(pool.entrants).account, 'rebuy', pool);
  else await buy(world, world.someone(), 'entry_fee', pool);
}

export async function rebuy(world) {
  const offers = world.books.openPools.flatMap((pool) =>
    pool.entrants
      .filter(({ account }) => pool.price('rebuy', account) !== undefined)
      .map(({ account }) => ({ pool, account })),
  );
  const offer = world.dice.oneOf(offers);
  if (!offer) return false;
  await buy(world, offer.account, 'rebuy', offer.pool);
}

export async function payTwice(world) {
  const pool = somePool(world, sellsEntries);
  if (!pool || world.node.down) return false;
  const account = outsider(world, pool);
  const first = await askForInvoice(world, account, 'entry_fee', pool);
  const second = await askForInvoice(world, account, 'entry_fee', pool);
  await payInvoice(world, second, 'lost wake-up');
  await payInvoice(world, first, 'exact payment');
}

/** The site has not heard of a payment by the time that rivals have taken the last seats. */
export async function payLate(world) {
  const pool = somePool(world, sellsEntries);
  if (!pool || world.node.down) return false;
  const late = outsider(world, pool);
  await payInvoice(world, await askForInvoice(world, late, 'entry_fee', pool), 'lost wake-up');
  while (takesEntries(pool)) {
    const rival = world.someone((account) => account !== late && !pool.entrant(account));
    await payInvoice(world, await askForInvoice(world, rival, 'entry_fee', pool), 'exact payment');
  }
}

async function deletePool(world, pool) {
  await world.ask(pool.creator, 200, `DELETE /api/pools/${pool.id}`);
  pool.refund('cancelled');
  pool.deleted = true;
}

export async function cancelPool(world) {
  const pool = somePool(world, ({ funded }) => funded);
  if (!pool) return false;
  if (pool.entrants.length === 0) return deletePool(world, pool);
  const request = `POST /api/pools/${pool.id}/cancel`;
  if (!(await world.ask(pool.creator, pool.begun ? 409 : 200, request)))
    await world.ask('admin', 200, request);
  pool.refund('cancelled');
  world.note('entries refunded');
}

export async function payEarly(world) {
  const pool = somePool(world, ({ funded, games }) => funded && games.some((game) => game.result));
  if (!pool) return false;
  await world.ask('admin', 200, `POST /api/admin/pools/${pool.id}/settle`);
  pool.payOut();
}

import { PaperPool } from '../model/pool.ts';
import { fill, fundingFor } from '../model/sales.ts';
import { deletePool } from './endings.ts';
import { buy, payInvoice } from './paying.ts';
import { drawTerms, formOf } from './terms.ts';

const MAX_OPEN_POOLS = 7;

const fundingOf = (pool) => ({ type: 'pool_funding', account: pool.creator, pool });

export async function createPool(world) {
  const { books, node } = world;
  if (books.openPools.length >= MAX_OPEN_POOLS) return false;
  const terms = drawTerms(world);
  const covered = books.balance(terms.creator) >= fundingFor(terms);
  const status = !covered && node.down ? 503 : 200;
  const made = await world.ask(terms.creator, status, 'POST /api/pools', formOf(terms));
  if (!made) return;

  const pool = new PaperPool(books, { ...terms, id: made.pool.id });
  books.addPool(pool);
  if (covered) {
    fill(fundingOf(pool), pool.free ? 'waived' : 'from the balance');
    return;
  }
  books.addInvoice(made.payment.paymentHash, fundingOf(pool));
  // Creators soon have enough in their balance, so chance alone may leave no pool to fund later.
  if (world.mayTake('pool left unfunded', 300)) return;
  await payInvoice(world, made.payment.paymentHash);
}

export async function fundPool(world) {
  const pool = world.somePool(({ funded }) => !funded);
  if (!pool) return false;
  if (pool.joiningClosed) await deletePool(world, pool);
  else await buy(world, fundingOf(pool));
}

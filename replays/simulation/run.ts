import assert from 'node:assert/strict';
import { DAY } from '../support/time.ts';
import { audit, checkAccounts, checkCaughtUp } from './checks.ts';
import { deposit, payOldInvoice, pollInvoice } from './steps/paying.ts';
import * as play from './steps/play.ts';
import * as pools from './steps/pools.ts';
import * as surroundings from './steps/surroundings.ts';
import * as withdrawals from './steps/withdrawals.ts';
import { World } from './world.ts';

const STEPS_BETWEEN_AUDITS = 100;

/** Each step and its weight. One that has nothing to act on answers false, and is not counted. */
const WEIGHTS = [
  [deposit, 5],
  [payOldInvoice, 2],
  [pollInvoice, 2],
  [pools.createPool, 8],
  [pools.fundPool, 3],
  [pools.join, 24],
  [pools.buyBlindly, 1],
  [pools.rebuy, 14],
  [pools.payTwice, 1],
  [pools.payLate, 2],
  [pools.cancelPool, 1],
  [pools.payEarly, 1],
  [play.pick, 20],
  [play.enterResults, 14],
  [play.correctResult, 4],
  [play.overturnLoss, 6],
  [withdrawals.withdraw, 6],
  [withdrawals.withdrawFees, 1],
  [withdrawals.reuseInvoice, 1],
  [withdrawals.endHangingPayment, 2],
  [surroundings.passTime, 10],
  [surroundings.nodeGoesDown, 1],
  [surroundings.nodeComesBack, 8],
  [surroundings.restart, 1],
];
const DECK = WEIGHTS.flatMap(([step, weight]) => Array(weight).fill(step));

export const STEP_NAMES = WEIGHTS.map(([step]) => step.name);

/** Ends everything that is under way, after which only balances and fees may hold sats. */
async function windUp(world) {
  const { books, node } = world;
  node.down = false;
  for (const payment of node.payments.values())
    if (payment.status === 'pending') node.land(payment, true);
  await world.passTime(DAY);
  for (const pool of books.openPools.filter(({ funded }) => funded)) {
    await world.ask('admin', 200, `POST /api/admin/pools/${pool.id}/settle`);
    pool.payOut();
  }
  await world.settle();
  checkCaughtUp(world);
  await checkAccounts(world);
  await audit(world);
  const { userBalances, fees } = await world.site.admin.get('/api/admin/ledger');
  assert.equal(userBalances + fees, node.sats, 'Sats are left in a pot or in reserve');
}

/** Takes `steps`, and then more while it `wantsMore`. Gives how often each case came up. */
export async function simulate({ seed, steps, wantsMore }) {
  const world = new World(seed);
  try {
    await world.start();
    while (world.steps < steps || wantsMore(world)) {
      const step = world.draw(DECK);
      if ((await step(world)) === false) continue;
      await world.settle();
      world.note(step.name);
      await checkAccounts(world);
      world.steps += 1;
      if (world.steps % STEPS_BETWEEN_AUDITS === 0) await audit(world);
    }
    await windUp(world);
    return world.seen;
  } catch (cause) {
    const where = `SIMULATION_SEED=${seed} SIMULATION_STEPS=${steps} failed at step ${world.steps}`;
    throw new Error([where, cause.message, 'The last steps:', ...world.trail].join('\n'), {
      cause,
    });
  } finally {
    await world.site?.stop();
  }
}

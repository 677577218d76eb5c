import { failedPaymentSettles, requestArrivesLate } from './steps/doubts.ts';
import assert from 'node:assert/strict';
import { runSql } from '#testing/postgres.ts';
import { DAY } from '../support/time.ts';
import { audit, auditEverything, auditLedger, checkAccounts, checkCaughtUp } from './checks.ts';
import * as endings from './steps/endings.ts';
import * as entries from './steps/entries.ts';
import * as gifts from './steps/gifts.ts';
import { deposit, payOldInvoice, pollInvoice } from './steps/paying.ts';
import { pick } from './steps/picks.ts';
import * as pools from './steps/pools.ts';
import * as results from './steps/results.ts';
import * as surroundings from './steps/surroundings.ts';
import * as withdrawals from './steps/withdrawals.ts';
import { World } from './world.ts';

const STEPS_BETWEEN_AUDITS = 100;
const STEPS_BETWEEN_VACUUMS = 1000;

/** Each step and its weight. One that has nothing to act on answers false, and is not counted. */
const WEIGHTS = [
  [deposit, 5],
  [payOldInvoice, 4],
  [pollInvoice, 2],
  [pools.createPool, 8],
  [pools.fundPool, 3],
  [entries.join, 16],
  [entries.buyMoreEntries, 6],
  [entries.raceForLimit, 2],
  [entries.outrunInvoice, 2],
  [entries.joinLate, 14],
  [entries.leave, 2],
  [entries.buyBlindly, 1],
  [entries.rebuy, 28],
  [entries.payTwice, 1],
  [entries.payLate, 1],
  [gifts.buyGifts, 4],
  [gifts.claimGift, 5],
  [gifts.raceForGift, 1],
  [gifts.takeGiftBack, 2],
  [endings.cancelPool, 2],
  [endings.cancelWithGiftedEntry, 4],
  [endings.cancelWithOpenGift, 1],
  [endings.cancelAfterPaidWeek, 4],
  [endings.cancelWithWeekInReview, 2],
  [endings.payEarly, 1],
  [endings.finishWithWeekInReview, 4],
  [endings.finishWithHalfPlayedWeek, 4],
  [pick, 22],
  [results.enterResults, 26],
  [results.correctResult, 4],
  [results.correctPrizeWeek, 10],
  [results.takeBackInReview, 6],
  [results.reviveUnwonWeek, 14],
  [results.drawWholeWeek, 8],
  [results.voidAhead, 1],
  [results.overturnLoss, 8],
  [withdrawals.withdraw, 6],
  [withdrawals.withdrawFees, 1],
  [withdrawals.reuseInvoice, 1],
  [withdrawals.endHangingPayment, 2],
  [surroundings.passTime, 10],
  [surroundings.nodeGoesDown, 1],
  [surroundings.nodeComesBack, 8],
  [surroundings.restart, 1],
  [surroundings.crashDuringReview, 10],
  [surroundings.twoServersPayOneWeek, 14],
];
const DECK = WEIGHTS.flatMap(([step, weight]) => Array(weight).fill(step));

/** Over NWC, where each call costs more, a larger share of the steps move sats out. */
const NWC_DECK = [
  ...DECK,
  ...[
    withdrawals.withdraw,
    requestArrivesLate,
    failedPaymentSettles,
    withdrawals.endHangingPayment,
  ].flatMap((step) => Array(15).fill(step)),
];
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
  await auditEverything(world);
  const { userBalances, fees } = await world.site.admin.get('/api/admin/ledger');
  assert.equal(userBalances + fees, node.sats, 'Sats are left in a pot or in reserve');
}

async function afterStep(world) {
  const { steps, site } = world;
  if (steps % STEPS_BETWEEN_AUDITS !== 0) return;
  await audit(world);
  // This one reads the whole ledger, so it is made rarer as the ledger grows.
  if (world.mayTake('ledger audit', steps / 10)) await auditLedger(world);
  // The tests' PostgreSQL has no autovacuum, and would slow down on dead rows and stale plans.
  if (world.onPostgres && steps % STEPS_BETWEEN_VACUUMS === 0)
    await runSql(site.store.DATABASE_URL, 'vacuum analyze');
}

/** Takes `steps`, and then more while it `wantsMore`. Gives the world as it ended. */
export async function simulate({ seed, steps, wantsMore, overNwc = false }) {
  const world = new World(seed);
  try {
    if (overNwc) await world.goBehindNwc();
    await world.start();
    while (world.steps < steps || wantsMore(world)) {
      const step = world.draw(overNwc ? NWC_DECK : DECK);
      if ((await step(world)) === false) continue;
      await world.settle();
      world.note(step.name);
      await checkAccounts(world);
      world.steps += 1;
      await afterStep(world);
    }
    await windUp(world);
    return world;
  } catch (cause) {
    const run = `SIMULATION_SEED=${seed} SIMULATION_STEPS=${steps}`;
    const where = `${run} failed at step ${world.steps}`;
    throw new Error([where, cause.message, 'The last steps:', ...world.trail].join('\n'), {
      cause,
    });
  } finally {
    await world.site?.stop();
    world.nwc?.stop();
  }
}

import { MINUTE } from '../../support/time.ts';
import { checkCaughtUp, unheardReceipts } from '../checks.ts';
import { scoreIn } from '../model/standings.ts';
import { askToDeposit, payInvoice } from './paying.ts';

const WAITS = [0.25, 0.25, 2, 4, 14, 30, 59, 60, 90, 120].map((minutes) => minutes * MINUTE);
/** The longest that the site leaves between two looks at anything open. */
export const RECHECK = 10 * MINUTE;
const STEPS_BETWEEN_RESTARTS = 1000;

export async function passTime(world) {
  const wait = world.dice.chance(0.005) ? 8 * 24 * 60 * MINUTE : world.draw(WAITS);
  await world.passTime(wait);
  if (wait >= RECHECK && !world.node.down) checkCaughtUp(world);
}

export async function nodeGoesDown(world) {
  if (world.node.down) return false;
  const hash = await askToDeposit(world, 3000);
  world.node.down = true;
  await payInvoice(world, hash, 'exact payment');
}

export async function nodeComesBack({ node, dice }) {
  if (!node.down) return false;
  node.down = false;
  if (dice.chance(0.5)) node.reportGap();
}

/** An invoice is paid while no server is running. */
export async function restart(world) {
  if (world.steps < 100 || !world.mayTake('restart', STEPS_BETWEEN_RESTARTS)) return false;
  const hash = await askToDeposit(world, 3000);
  await world.site.stop();
  if (hash) world.node.receive(hash, 0, 1);
  await world.start();
  await world.settle();
  if (hash && !world.books.invoices.get(hash).status)
    throw new Error('A payment made while the server was stopped went unnoticed');
}

/** Gives how long it is until some week in review pays a winner, if there is such a week. */
function untilWeekIsPaid({ books }) {
  const [prize] = books.openPools.flatMap((pool) =>
    pool.weekly
      .that('review')
      .filter(({ week }) => pool.entrants.some((each) => scoreIn(pool.gamesOf(week), each) > 0)),
  );
  return prize && prize.paysAt - books.now;
}

export async function crashDuringReview(world) {
  const wait = untilWeekIsPaid(world);
  if (!wait || !world.mayTake('crash', STEPS_BETWEEN_RESTARTS)) return false;
  await world.site.stop();
  await world.passTime(wait + MINUTE, async () => {
    await world.start();
    await world.site.runSweep('pools');
  });
}

/** Two servers could credit late payments in either order, so none may be outstanding. */
export async function twoServersPayOneWeek(world) {
  const wait = untilWeekIsPaid(world);
  if (!wait || !world.onPostgres || unheardReceipts(world).length > 0) return false;
  if (!world.mayTake('second server', STEPS_BETWEEN_RESTARTS)) return false;
  const second = await world.startServer();
  try {
    const sites = [world.site, second];
    await world.passTime(wait, () => Promise.all(sites.map((site) => site.runSweep('pools'))));
    await second.sweep();
  } finally {
    await second.stop();
  }
}

import { MINUTE } from '../../support/time.ts';
import { checkCaughtUp } from '../checks.ts';
import { askForInvoice, payInvoice } from './paying.ts';

const WAITS = [0.25, 0.25, 2, 4, 14, 30, 59, 60, 90, 120].map((minutes) => minutes * MINUTE);
/** The longest that the site leaves between two looks at anything open. */
export const RECHECK = 10 * MINUTE;
const STEPS_BETWEEN_RESTARTS = 500;

export async function passTime(world) {
  const wait = world.dice.chance(0.01) ? 8 * 24 * 60 * MINUTE : world.draw(WAITS);
  await world.passTime(wait);
  if (wait >= RECHECK && !world.node.down) checkCaughtUp(world);
}

export async function nodeGoesDown(world) {
  if (world.node.down) return false;
  const hash = await askForInvoice(world, world.someone(), 'deposit', null, world.whole(1, 3000));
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
  if (world.steps < (world.nextRestart ?? 100)) return false;
  world.nextRestart = world.steps + STEPS_BETWEEN_RESTARTS;
  const hash = await askForInvoice(world, world.someone(), 'deposit', null, world.whole(1, 3000));
  await world.site.stop();
  if (hash) world.node.receive(hash, 0, 1);
  await world.start();
  await world.settle();
  if (hash && !world.books.invoices.get(hash).status)
    throw new Error('A payment made while the server was stopped went unnoticed');
}

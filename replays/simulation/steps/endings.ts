/** Each of these ends a pool before its time, and most pools should be left to play out. */
const STEPS_BETWEEN = 400;

export async function deletePool(world, pool) {
  await world.ask(pool.creator, 200, `DELETE /api/pools/${pool.id}`);
  pool.refund('cancelled');
  pool.deleted = true;
}

async function cancel(world, pool) {
  if (pool.entrants.length === 0) return deletePool(world, pool);
  const request = `POST /api/pools/${pool.id}/cancel`;
  if (!(await world.ask(pool.creator, pool.begun ? 409 : 200, request)))
    await world.ask('admin', 200, request);
  pool.refund('cancelled');
  world.note('entries refunded');
}

async function finish(world, pool) {
  await world.ask('admin', 200, `POST /api/admin/pools/${pool.id}/settle`);
  pool.payOut();
}

/** A late joiner's fee shows only in the second prize paid, so such a pool must get that far. */
const isSpared = ({ entryDeadline, weekly }) => entryDeadline && weekly.that('paid').length < 2;

async function endOne(world, end, suits) {
  const pool = world.somePool((each) => each.funded && !isSpared(each) && suits(each));
  if (!pool || !world.mayTake(`${end.name} ${suits.name}`, STEPS_BETWEEN)) return false;
  await end(world, pool);
}

const isAny = () => true;
const hasResult = ({ games }) => games.some(({ result }) => result);
const hasGiftedEntry = ({ entrants }) => entrants.some(({ account, payer }) => account !== payer);
const hasOpenGift = ({ gifts }) => gifts.open.length > 0;
const hasPaidWeek = (pool) => pool.weekly.that('paid').length > 0 && pool.entrants.length > 1;
const hasWeekInReview = ({ weekly, entrants, settlesAt }) =>
  weekly.that('review').length > 0 && entrants.length > 0 && !settlesAt;
const hasHalfPlayedWeek = (pool) =>
  pool.entrants.length > 0 &&
  pool.weekly.that('open').some(({ week }) => hasResult({ games: pool.gamesOf(week) }));

export const cancelPool = (world) => endOne(world, cancel, isAny);
export const cancelWithGiftedEntry = (world) => endOne(world, cancel, hasGiftedEntry);
export const cancelWithOpenGift = (world) => endOne(world, cancel, hasOpenGift);
export const cancelAfterPaidWeek = (world) => endOne(world, cancel, hasPaidWeek);
export const cancelWithWeekInReview = (world) => endOne(world, cancel, hasWeekInReview);
export const payEarly = (world) => endOne(world, finish, hasResult);
export const finishWithWeekInReview = (world) => endOne(world, finish, hasWeekInReview);
export const finishWithHalfPlayedWeek = (world) => endOne(world, finish, hasHalfPlayedWeek);

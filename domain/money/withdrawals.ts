import { formatSats } from './sats.ts';

const MIN_FEE_CAP_SATS = 10;
const FEE_CAP_PERCENT = 1;

/** The cap on routing is reserved with the amount, and what is not used returns. */
export const feeCapFor = (amountSats: number) =>
  Math.max(MIN_FEE_CAP_SATS, Math.ceil((amountSats * FEE_CAP_PERCENT) / 100));

/** A withdrawal must leave room for its whole fee cap. */
export const mostWithdrawable = (availableSats: number) =>
  Math.max(
    0,
    Math.min(
      availableSats - MIN_FEE_CAP_SATS,
      Math.floor((availableSats * 100) / (100 + FEE_CAP_PERCENT)),
    ),
  );

/** Says what limits a withdrawal: the routing fee, or the daily limit. */
export function explainLimit(balance: number, leftToday = Infinity) {
  const most = mostWithdrawable(balance);
  if (balance === 0) return 'There is nothing to withdraw';
  if (leftToday === 0) return 'You have reached the limit on withdrawals for 24 hours';
  if (most === 0) {
    const kept = `the ${formatSats(MIN_FEE_CAP_SATS)} that are set aside for routing`;
    return `A balance of ${formatSats(balance)} leaves nothing after ${kept}`;
  }
  return leftToday < most
    ? `The most is ${formatSats(leftToday)}, which is what the limit for 24 hours still allows`
    : `The most is ${formatSats(most)}, which leaves enough for the routing fee`;
}

/** The name is reserved, so it can never be somebody's real address. */
export const PRACTICE_DOMAIN = 'practice.example';

/** The practice wallet has no route to this one, which shows what a failure looks like. */
export const UNREACHABLE_PRACTICE_NAME = 'unreachable';

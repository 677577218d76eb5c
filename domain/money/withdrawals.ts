const MIN_FEE_CAP_SATS = 10;
const FEE_CAP_PERCENT = 1;

/** The most that routing may cost. It is reserved with the amount, and what is not used returns. */
export const feeCapFor = (amountSats: number) =>
  Math.max(MIN_FEE_CAP_SATS, Math.ceil((amountSats * FEE_CAP_PERCENT) / 100));

/** The largest amount that leaves room for its whole fee cap. */
export const mostWithdrawable = (availableSats: number) =>
  Math.max(
    0,
    Math.min(
      availableSats - MIN_FEE_CAP_SATS,
      Math.floor((availableSats * 100) / (100 + FEE_CAP_PERCENT)),
    ),
  );

/** A reserved name, so that it can never be somebody's real address. */
export const PRACTICE_DOMAIN = 'practice.example';

/** The practice wallet has no route to this one, which shows what a failure looks like. */
export const UNREACHABLE_PRACTICE_NAME = 'unreachable';

export const MAX_GUESS = 1_000_000;

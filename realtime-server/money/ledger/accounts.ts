import { compareText } from '#domain/collections.ts';

export type Account = 'node' | 'operator' | 'withdrawals' | `user:${string}` | `pot:${string}`;

/** Stands for the outside world, so its balance is minus what the node holds for the site. */
export const NODE = 'node';
export const OPERATOR = 'operator';
/** Holds the sats that are reserved for payments whose outcome the node has not yet given. */
export const WITHDRAWALS = 'withdrawals';

export const userAccount = (userId: string): Account => `user:${userId}`;

export const ownerOf = (account: Account) =>
  account.startsWith('user:') ? account.slice('user:'.length) : undefined;

// This follows the flow of money, so a deposit and then a purchase also lock in this order.
const LOCK_ORDER = ['node', 'user', 'pot', 'operator', 'withdrawals'];
const lockRank = (account: Account) => LOCK_ORDER.findIndex((kind) => account.startsWith(kind));

export const byLockOrder = (a: Account, b: Account) =>
  lockRank(a) - lockRank(b) || compareText(a, b);

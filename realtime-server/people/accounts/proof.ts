import type { IncomingMessage } from 'node:http';
import { forbidden, invalid } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Site, Viewer } from '#server/platform/site.ts';
import { redeemRequest } from '../wallet-login/requests.ts';
import { User } from './entities.ts';
import { passwordMatches } from './passwords.ts';
import { lockAccount } from './ways-in.ts';

export interface Caller<Parts = Site> {
  site: Parts;
  viewer: Viewer;
  request: IncomingMessage;
}

export interface Proof {
  password?: string | null | undefined;
  k1?: string | null | undefined;
  /** Whether a linked wallet's signature may stand in for the password. */
  walletWillDo?: boolean;
}

const wrongPassword = () =>
  forbidden('Password is incorrect', { password: 'Password is incorrect' });

/** For someone who is already signed in. Wrong guesses count against their session. */
export async function confirmPassword(
  { limits }: Site,
  viewer: Viewer,
  stored: string,
  typed: string,
) {
  await limits.spend('passwordGuesses', viewer.sessionId);
  const matches = await passwordMatches(stored, typed, viewer.id);
  if (matches) await limits.forgive('passwordGuesses', viewer.sessionId);
  return matches;
}

export const readAccount = ({ site, viewer }: Caller) =>
  site.db.reader().em.findOneOrFail(User, viewer.id);

/**
 * Runs a change that a stolen session must not be able to make, with the account locked.
 * It takes the password or, from an account that has none, a fresh signature by its wallet.
 */
export async function withProof<Result>(
  { site, viewer, request }: Caller,
  seen: User,
  { password, k1, walletWillDo }: Proof,
  change: (tx: Tx, user: User) => Promise<Result>,
) {
  const passwordHash = walletWillDo && k1 ? null : seen.password;
  if (passwordHash) {
    if (!password) throw invalid('password', 'Password is required');
    if (!(await confirmPassword(site, viewer, passwordHash, password))) throw wrongPassword();
  }
  return site.db.transaction(async (tx) => {
    const user = await lockAccount(tx, viewer.id);
    if (user.password !== seen.password) throw forbidden('The password has just been changed');
    if (!passwordHash) {
      if (!k1) throw invalid('k1', 'Sign with your wallet to do this');
      if ((await redeemRequest(tx, k1, request)) !== user.lightningPubkey) {
        throw forbidden("That signature is not from this account's wallet");
      }
    }
    return change(tx, user);
  });
}

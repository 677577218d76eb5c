import type { IncomingMessage } from 'node:http';
import { forbidden, invalid } from '#domain/problem.ts';
import type { Tx } from '../platform/database/database.ts';
import type { Site } from '../platform/site.ts';
import { redeemRequest } from '../wallet-login/requests.ts';
import { confirmPassword } from './confirm-password.ts';
import { User } from './entities.ts';
import type { Viewer } from './sessions.ts';
import { lockAccount } from './ways-in.ts';

export interface Caller {
  site: Site;
  viewer: Viewer;
  request: IncomingMessage;
}

export interface Proof {
  password?: string | null | undefined;
  k1?: string | null | undefined;
}

const wrongPassword = () =>
  forbidden('Password is incorrect', { password: 'Password is incorrect' });

export const readAccount = ({ site, viewer }: Caller) =>
  site.db.reader().em.findOneOrFail(User, viewer.id);

/**
 * Runs a change that a stolen session must not be able to make, with the account locked.
 * It takes the password or, from an account that has none, a fresh signature by its wallet.
 */
export async function withProof<Result>(
  { site, viewer, request }: Caller,
  seen: User,
  { password, k1 }: Proof,
  change: (tx: Tx, user: User) => Promise<Result>,
) {
  if (seen.password) {
    if (!password) throw invalid('password', 'Password is required');
    if (!(await confirmPassword(site, viewer, seen.password, password))) throw wrongPassword();
  }
  return site.db.transaction(async (tx) => {
    const user = await lockAccount(tx, viewer.id);
    if (user.password !== seen.password) throw forbidden('The password has just been changed');
    if (!user.password) {
      if (!k1) throw invalid('k1', 'Sign with your wallet to do this');
      if ((await redeemRequest(tx, k1, request)) !== user.lightningPubkey) {
        throw forbidden("That signature is not from this account's wallet");
      }
    }
    return change(tx, user);
  });
}

import { forbidden, invalid, Problem } from '#domain/problem.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { redeemLoginRequest } from '../wallet-login/requests.ts';
import { User } from './entities.ts';
import { passwordMatches } from './passwords.ts';
import { lockUser } from './ways-in.ts';

export interface Proof {
  password?: string | null | undefined;
  k1?: string | null | undefined;
  /** Lets a linked wallet's signature stand in for the password. */
  allowWallet?: boolean;
}

type Change<Result> = (tx: Tx, user: User) => Promise<Result>;

const wrongPassword = () =>
  forbidden('Password is incorrect', { password: 'Password is incorrect' });

/** Checks the password of a signed-in user. Wrong guesses count against their session. */
export async function confirmPassword({ site, viewer }: Caller, stored: string, typed: string) {
  await site.limits.spend('passwordGuesses', viewer.sessionId);
  const matches = await passwordMatches(stored, typed, viewer.id);
  if (matches) await site.limits.forgive('passwordGuesses', viewer.sessionId);
  return matches;
}

export const readCallingUser = ({ site, viewer }: Caller) =>
  site.db.reader().em.findOneOrFail(User, viewer.id);

/**
 * Runs a change that a stolen session must not be able to make, with the account locked.
 * It takes the password or, from an account that has none, a fresh signature by its wallet.
 */
export async function withProof<Result>(
  caller: Caller,
  seen: User,
  { password, k1, allowWallet }: Proof,
  change: Change<Result>,
) {
  const { site, viewer, request } = caller;
  const passwordHash = allowWallet && k1 ? null : seen.password;
  if (passwordHash) {
    if (!password) throw invalid('password', 'Password is required');
    if (!(await confirmPassword(caller, passwordHash, password))) throw wrongPassword();
  }
  return site.db.transaction(async (tx) => {
    const user = await lockUser(tx, viewer.id);
    if (user.password !== seen.password) throw forbidden('The password has just been changed');
    if (!passwordHash) {
      if (!k1) throw invalid('k1', 'Sign with your wallet to do this');
      if ((await redeemLoginRequest(tx, k1, request)) !== user.lightningPubkey) {
        throw forbidden("That signature is not from this account's wallet");
      }
    }
    return change(tx, user);
  });
}

export const withPasswordOrWallet = async (caller: Caller, proof: Proof, change: Change<void>) =>
  withProof(caller, await readCallingUser(caller), { ...proof, allowWallet: true }, change);

/** A spender is `proven` if they showed a password or a signature as well as a session. */
export interface Spender {
  id: string;
  proven: boolean;
}

export async function isProtected(db: Db, userId: string) {
  const user = await db.one<{ balanceProtected: boolean }>(
    sql`select balance_protected from users where id = ${userId}`,
  );
  return user.balanceProtected;
}

/** Anything that takes sats from a balance at a session's request must call this first. */
export async function refuseUnproven(db: Db, { id, proven }: Spender) {
  if (proven || !(await isProtected(db, id))) return;
  throw new Problem(
    403,
    'proof_required',
    "This balance is protected, so using it takes the password or the wallet's signature",
  );
}

/** Runs a transaction that may spend the caller's balance, having checked any proof that came. */
export async function asSpender<Result>(
  caller: Caller,
  { password, k1 }: Proof,
  work: (tx: Tx, spender: Spender) => Promise<Result>,
) {
  const { id } = caller.viewer;
  const user = password || k1 ? await readCallingUser(caller) : undefined;
  if (!user?.balanceProtected)
    return caller.site.db.transaction((tx) => work(tx, { id, proven: false }));
  const proof = { password, k1, allowWallet: true };
  return withProof(caller, user, proof, (tx) => work(tx, { id, proven: true }));
}

/** Does the same, and refuses at once if the caller's balance is protected and no proof came. */
export const asProvenSpender = <Result>(
  caller: Caller,
  proof: Proof,
  work: (tx: Tx) => Promise<Result>,
) =>
  asSpender(caller, proof, async (tx, spender) => {
    await refuseUnproven(tx, spender);
    return work(tx);
  });

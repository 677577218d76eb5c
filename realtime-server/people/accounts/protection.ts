import { Problem } from '#domain/problem.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { readAccount, withProof, type Caller, type Proof } from './proof.ts';

/** Someone about to take sats from a balance, and whether they showed more than a session. */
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

/** Whatever takes sats from a balance on a session's word calls this first. */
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
  const user = password || k1 ? await readAccount(caller) : undefined;
  if (!user?.balanceProtected)
    return caller.site.db.transaction((tx) => work(tx, { id, proven: false }));
  const proof = { password, k1, walletWillDo: true };
  return withProof(caller, user, proof, (tx) => work(tx, { id, proven: true }));
}

import type { AccountFacts, UserView } from '#domain/protocol/accounts.ts';
import { userAccount } from '#server/money/ledger/accounts.ts';
import { balanceOf } from '#server/money/ledger/queries.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { User } from './entities.ts';

const factsOf = (user: AccountFacts): AccountFacts => ({
  email: user.email,
  authType: user.authType,
  walletLinked: user.walletLinked,
  recoveryCodesLeft: user.recoveryCodesLeft,
  lightningAddress: user.lightningAddress,
  balanceProtected: user.balanceProtected,
  isAdmin: user.isAdmin,
});

export async function presentUser(db: Db, userId: string): Promise<UserView> {
  const user = await db.em.findOneOrFail(User, userId);
  return {
    id: user.id,
    username: user.username,
    email: user.email,
    authType: user.authType,
    walletLinked: user.lightningPubkey !== null,
    recoveryCodesLeft: user.recoveryCodes.length,
    lightningAddress: user.lightningAddress,
    balanceProtected: user.balanceProtected,
    balance: await balanceOf(db, userAccount(userId)),
    isAdmin: user.isAdmin,
    createdAt: user.createdAt.toISOString(),
  };
}

export async function announceAccount(tx: Tx, userId: string): Promise<UserView> {
  const user = await presentUser(tx, userId);
  publish(tx, `user:${userId}`, 'account:updated', factsOf(user));
  return user;
}

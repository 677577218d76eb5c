import type { UserView } from '#domain/protocol/accounts.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import type { PeopleSite } from '../site.ts';
import { User } from './entities.ts';

async function presentAccount(db: Db, userId: string): Promise<Omit<UserView, 'balance'>> {
  const user = await db.em.findOneOrFail(User, userId);
  return {
    id: user.id,
    username: user.username,
    email: user.email,
    emailConfirmed: user.emailConfirmed,
    mailOff: user.mailOff,
    authType: user.authType,
    walletLinked: user.lightningPubkey !== null,
    recoveryCodesLeft: user.recoveryCodes.length,
    lightningAddress: user.lightningAddress,
    balanceProtected: user.balanceProtected,
    timeZone: user.timeZone ?? null,
    isAdmin: user.isAdmin,
    mayCreatePools: user.mayCreatePools,
    suspension: user.suspension,
    createdAt: user.createdAt.toISOString(),
  };
}

export async function presentUser(site: PeopleSite, userId: string, db = site.db.reader()) {
  return { ...(await presentAccount(db, userId)), balance: await site.userBalance(db, userId) };
}

/** Every route that changes the caller's account answers with the account as it then is. */
export const answerWithUser =
  <Parts extends PeopleSite, Body>(change: (caller: Caller<Parts>, body: Body) => Promise<void>) =>
  async (call: Caller<Parts> & { body: Body }) => {
    await change(call, call.body);
    return { user: await presentUser(call.site, call.viewer.id) };
  };

export async function announceAccount(tx: Tx, userId: string) {
  const { id, username: _name, createdAt: _since, ...facts } = await presentAccount(tx, userId);
  publish(tx, `user:${id}`, 'account:updated', facts);
}

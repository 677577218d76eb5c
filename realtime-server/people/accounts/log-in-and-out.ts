import { LockMode } from '@mikro-orm/core';
import { Problem } from '#domain/problem.ts';
import { foldName } from '#domain/text.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Site } from '#server/platform/site.ts';
import { closeSignedRequests } from '../wallet-login/requests.ts';
import { User } from './entities.ts';
import { passwordMatches } from './passwords.ts';
import { endEverySession, startSession } from './sessions.ts';
import { lockUser, removeCalendar, reportChange } from './ways-in.ts';

const invalidCredentials = () => new Problem(401, 'invalid_credentials', 'Invalid credentials.');

export const guessLimitKey = (address: string, usernameKey: string) => `${address} ${usernameKey}`;

export async function logIn(
  { db, limits }: Site,
  { username, password }: { username: string; password: string },
  address: string,
) {
  const usernameKey = foldName(username);
  const limitKey = guessLimitKey(address, usernameKey);
  await limits.spend('loginsByAddress', address);
  await limits.spend('passwordGuesses', limitKey);

  const user = await db.reader().em.findOne(User, { usernameKey });
  if (!(await passwordMatches(user?.password, password, address)) || !user)
    throw invalidCredentials();
  await limits.forgive('passwordGuesses', limitKey);

  return db.transaction(async (tx) => {
    // The password may have been changed while the old one was being checked.
    const unchanged = { id: user.id, password: user.password };
    if (!(await tx.em.findOne(User, unchanged, { lockMode: LockMode.PESSIMISTIC_READ }))) {
      throw invalidCredentials();
    }
    return { userId: user.id, token: startSession(tx, user.id) };
  });
}

export async function logOutEverywhere(tx: Tx, userId: string) {
  await closeSignedRequests(tx, userId);
  const user = await lockUser(tx, userId);
  await endEverySession(tx, userId);
  // Any of those devices could have read the calendar's address.
  const calendar = (await removeCalendar(tx, userId))
    ? 'Your calendar address no longer works. '
    : '';
  const message = `${calendar}If someone else may have another way in, check Account Settings.`;
  await reportChange(tx, user, 'Every device was logged out', message);
}

import { LockMode } from '@mikro-orm/core';
import { Problem } from '#domain/problem.ts';
import { foldName } from '#domain/text.ts';
import type { Site } from '#server/platform/site.ts';
import { User } from './entities.ts';
import { passwordMatches } from './passwords.ts';
import { startSession } from './sessions.ts';

const invalidCredentials = () => new Problem(401, 'invalid_credentials', 'Invalid credentials.');

export const guesserOf = (address: string, usernameKey: string) => `${address} ${usernameKey}`;

export async function logIn(
  { db, limits }: Site,
  { username, password }: { username: string; password: string },
  address: string,
) {
  const usernameKey = foldName(username);
  const guesser = guesserOf(address, usernameKey);
  await limits.spend('loginsByAddress', address);
  await limits.spend('passwordGuesses', guesser);

  const user = await db.reader().em.findOne(User, { usernameKey });
  if (!(await passwordMatches(user?.password, password, address)) || !user)
    throw invalidCredentials();
  await limits.forgive('passwordGuesses', guesser);

  return db.transaction(async (tx) => {
    // The password may have been changed while the old one was being checked.
    const unchanged = { id: user.id, password: user.password };
    if (!(await tx.em.findOne(User, unchanged, { lockMode: LockMode.PESSIMISTIC_READ }))) {
      throw invalidCredentials();
    }
    return { userId: user.id, token: startSession(tx, user.id) };
  });
}

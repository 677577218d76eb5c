import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { conflictAt } from '#domain/problem.ts';
import { foldName } from '#domain/text.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { User } from './entities.ts';
import { findLookAlike } from './look-alikes.ts';

type NewUser = Pick<User, 'username' | 'authType'> &
  Partial<Pick<User, 'password' | 'lightningPubkey' | 'isAdmin'>>;

export async function createUser(tx: Tx, fields: NewUser): Promise<User> {
  const usernameKey = foldName(fields.username);
  if (await findLookAlike(tx, fields.username))
    throw conflictAt(
      'username_taken',
      'username',
      'That username looks the same as one that is taken',
    );
  const user = tx.em.create(User, {
    ...fields,
    usernameKey,
    recoveryCodes: [],
    unsavedRecoveryCodes: [],
    createdAt: tx.now(),
  });
  await tx.em.flush().catch((error: unknown) => {
    if (!(error instanceof UniqueConstraintViolationException)) throw error;
    throw conflictAt('username_taken', 'username', 'That username is taken');
  });
  return user;
}

import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { conflictAt } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { User } from './entities.ts';
import { announceAccount } from './present.ts';

export async function changeEmail(tx: Tx, userId: string, email: string | null) {
  try {
    await tx.em.nativeUpdate(User, userId, { email });
  } catch (error) {
    if (!(error instanceof UniqueConstraintViolationException)) throw error;
    throw conflictAt('email_taken', 'email', 'Another account has that email address');
  }
  await announceAccount(tx, userId);
}

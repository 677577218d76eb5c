import { conflict, invalid } from '#domain/problem.ts';
import type { Site } from '../platform/site.ts';
import { User } from './entities.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { endSessions, type Viewer } from './sessions.ts';

const wrongPassword = () => invalid('currentPassword', 'Current password is incorrect');

export async function changePassword(
  { db, limits }: Site,
  viewer: Viewer,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
) {
  const { id, password: old } = await db.reader().em.findOneOrFail(User, viewer.id);
  if (!old) throw conflict('no_password', 'A Lightning account has no password to change');
  await limits.spend('passwordGuesses', viewer.sessionId);
  if (!(await passwordMatches(old, currentPassword))) throw wrongPassword();
  await limits.forgive('passwordGuesses', viewer.sessionId);

  const password = await hashPassword(newPassword);
  await db.transaction(async (tx) => {
    const changed = await tx.em.nativeUpdate(User, { id, password: old }, { password });
    if (changed === 0) throw wrongPassword();
    await endSessions(tx, viewer, 'others');
  });
}

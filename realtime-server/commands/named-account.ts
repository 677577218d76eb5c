import { foldName } from '#domain/text.ts';
import { User } from '../accounts/entities.ts';
import { lockAccount } from '../accounts/ways-in.ts';
import type { Tx } from '../platform/database/database.ts';
import { StartupError } from '../platform/startup-error.ts';

export async function lockNamedAccount(tx: Tx, username: string) {
  const user = await tx.em.findOne(User, { usernameKey: foldName(username) });
  if (!user) throw new StartupError(`No account is called ${JSON.stringify(username)}`);
  return lockAccount(tx, user.id);
}

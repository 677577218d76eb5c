import { foldName } from '#domain/text.ts';
import { User } from '#server/people/accounts/entities.ts';
import { lockAccount } from '#server/people/accounts/ways-in.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { StartupError } from '#server/platform/startup-error.ts';

export async function lockNamedAccount(tx: Tx, username: string) {
  const user = await tx.em.findOne(User, { usernameKey: foldName(username) });
  if (!user) throw new StartupError(`No account is called ${JSON.stringify(username)}`);
  return lockAccount(tx, user.id);
}

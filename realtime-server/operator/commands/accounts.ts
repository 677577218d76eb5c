import { User } from '#server/people/accounts/entities.ts';
import { StartupError } from '#server/platform/errors.ts';
import { foldName } from '#domain/text.ts';
import { Database } from '#server/platform/database/database.ts';
import { newPasswordAndHash, resetPassword, setRole } from '../console/accounts.ts';

// Each of these returns what to print.

async function findNamed(db: Database, username: string) {
  const user = await db.reader().em.findOne(User, { usernameKey: foldName(username) });
  if (!user) throw new StartupError(`No account is called ${JSON.stringify(username)}`);
  return user;
}

export async function resetPasswordOf(db: Database, name: string) {
  const { id, username } = await findNamed(db, name);
  const { password, hash } = await newPasswordAndHash();
  const effects = await db.transaction((tx) => resetPassword(tx, null, id, hash));
  return `New password for ${username}: ${password}\n${effects}`;
}

const giveRole = (isAdmin: boolean) => async (db: Database, name: string) => {
  const { id } = await findNamed(db, name);
  return db.transaction((tx) => setRole(tx, null, id, isAdmin));
};

export const grantAdmin = giveRole(true);
export const revokeAdmin = giveRole(false);

import { foldName } from '#domain/text.ts';
import type { Database } from '#server/platform/database/database.ts';
import { StartupError } from '#server/platform/errors.ts';
import { forgetFact, readFact, setFactIfAbsent } from '#server/platform/site-facts.ts';
import { User } from './entities.ts';
import { generatePassword, hashPassword, NO_CALLER, passwordMatches } from './passwords.ts';
import { createUser } from './register.ts';

const FACT = 'generated_admin_password';

/**
 * Makes the first administrator if there is none, and returns the login to print, if any.
 * Only a practice site keeps a generated password, to print it at each start until it is changed.
 */
export function ensureAdmin(db: Database) {
  const { adminUsername: username, adminPassword, practice } = db.settings;
  return db.transaction(async (tx) => {
    await tx.lock('first-admin');
    const admin = await tx.em.findOne(User, { isAdmin: true }, { orderBy: { createdAt: 'asc' } });
    if (admin) {
      const password = await readFact(tx, FACT);
      if (password && (await passwordMatches(admin.password, password, NO_CALLER))) {
        return { username: admin.username, password };
      }
      await forgetFact(tx, FACT);
      return undefined;
    }

    if (await tx.em.count(User, { usernameKey: foldName(username) })) {
      throw new StartupError(`Bad setting ADMIN_USERNAME: a player is already called ${username}`);
    }
    const password = adminPassword ?? generatePassword();
    const hashed = await hashPassword(password, NO_CALLER);
    await createUser(tx, { username, password: hashed, authType: 'username', isAdmin: true });
    if (adminPassword) return undefined;
    if (practice) await setFactIfAbsent(tx, FACT, password);
    return { username, password };
  });
}

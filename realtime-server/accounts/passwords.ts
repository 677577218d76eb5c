import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** One password must match however a keyboard composed its accents. */
const canonical = (password: string) => password.normalize('NFKC');

export const generatePassword = () => randomBytes(12).toString('base64url');

/** Argon2id, the library's default, at OWASP's recommended cost. */
export const hashPassword = (password: string) =>
  hash(canonical(password), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });

/** Takes as long with no hash as with one, so that timing does not say which accounts exist. */
export async function passwordMatches(stored: string | null | undefined, password: string) {
  if (stored) return verify(stored, canonical(password));
  await hashPassword(password);
  return false;
}

import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { Turns } from '#server/platform/turns.ts';

/** One password must match however a keyboard composed its accents. */
const canonical = (password: string) => password.normalize('NFKC');

export const generatePassword = () => randomBytes(12).toString('base64url');

/** Hashing gets half of Node's threads, since files and the lookup of host names need them too. */
const atOnce = Math.max(1, Math.floor((Number(process.env.UV_THREADPOOL_SIZE) || 4) / 2));

/** The whole process shares it, like those threads. A thousand people can register at once. */
const hashing = new Turns({ what: 'sign-ins', atOnce, eachAtOnce: atOnce, places: 2000 });

/** Stands in for the caller when no request asked for the work. */
export const NO_CALLER = 'operator';

/** Hashes with Argon2id at OWASP's recommended cost, in the turn of `caller`. */
export const hashPassword = (password: string, caller: string) =>
  hashing.take(caller, () =>
    hash(canonical(password), { memoryCost: 19_456, timeCost: 2, parallelism: 1 }),
  );

/** Takes as long with no hash as with one, so that timing does not say which accounts exist. */
export async function passwordMatches(
  stored: string | null | undefined,
  password: string,
  caller: string,
) {
  if (stored) return hashing.take(caller, () => verify(stored, canonical(password)));
  await hashPassword(password, caller);
  return false;
}

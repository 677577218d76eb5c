import { randomInt } from 'node:crypto';
import { conflict, Problem } from '#domain/problem.ts';
import { CODE_ALPHABET, CODE_LENGTH, CODES_IN_A_SET, groupCode } from '#domain/recovery-codes.ts';
import { countOf, foldName } from '#domain/text.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import type { Site } from '#server/platform/site.ts';
import { hashToken } from '#server/platform/tokens.ts';
import type { User } from './entities.ts';
import { guessLimitKey } from './log-in-and-out.ts';
import { hashPassword } from './passwords.ts';
import { announceAccount } from './present.ts';
import { type Proof, readCallingUser, withProof } from './proof.ts';
import { endEverySession, startSession } from './sessions.ts';
import { describeOtherWaysIn, lockUser, reportChange, storePassword } from './ways-in.ts';

const randomCharacter = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
const newCode = () => Array.from({ length: CODE_LENGTH }, randomCharacter).join('');

/** The hash is salted, so that a guess at a stolen table tries one account and not all of them. */
const hashCode = (userId: string, code: string) => hashToken(`${userId} ${code}`);

/** Knowing one of the newer codes shows that their set was saved, so it replaces the older set. */
function adoptUnsavedCodes(user: User, hash: string) {
  if (!user.unsavedRecoveryCodes.includes(hash)) return;
  user.recoveryCodes = user.unsavedRecoveryCodes;
  user.unsavedRecoveryCodes = [];
}

/** With `keepOldUntilSaved`, a user whose answer is lost on the way keeps their working codes. */
export async function makeRecoveryCodes(
  caller: Caller,
  { keepOldUntilSaved, ...proof }: Proof & { keepOldUntilSaved?: boolean | undefined },
) {
  const codes = Array.from({ length: CODES_IN_A_SET }, newCode);
  await withProof(caller, await readCallingUser(caller), proof, (tx, user) => {
    const earlier = keepOldUntilSaved ? 'stop working once you save these' : 'no longer work';
    const message =
      user.recoveryCodes.length > 0
        ? `Your earlier codes ${earlier}.`
        : 'Each can be used once to choose a new password.';
    const hashes = codes.map((code) => hashCode(user.id, code));
    user.unsavedRecoveryCodes = keepOldUntilSaved ? hashes : [];
    if (!keepOldUntilSaved) user.recoveryCodes = hashes;
    return reportChange(tx, user, 'New recovery codes were made', message);
  });
  return codes.map(groupCode);
}

export const markCodesSaved = ({ site, viewer }: Caller, { code }: { code: string }) =>
  site.db.transaction(async (tx) => {
    const user = await lockUser(tx, viewer.id);
    const hash = hashCode(user.id, code);
    adoptUnsavedCodes(user, hash);
    if (!user.recoveryCodes.includes(hash))
      throw conflict('codes_replaced', 'A newer set has replaced these codes, so they do not work');
    await announceAccount(tx, user.id);
  });

const noMatch = () =>
  new Problem(401, 'invalid_credentials', 'That username and recovery code do not match.');

export async function recoverAccount(
  { db, limits }: Site,
  { username, code, newPassword }: Record<'username' | 'code' | 'newPassword', string>,
  address: string,
) {
  const usernameKey = foldName(username);
  const limitKey = guessLimitKey(address, usernameKey);
  await limits.spend('loginsByAddress', address);
  // These are counted apart from wrong passwords, which a forgetful user may have used up.
  await limits.spend('codeGuesses', limitKey);

  // A refusal does the same work whether or not the account exists.
  const password = await hashPassword(newPassword, address);
  const [found] = await db.reader().rows<{ id: string; recoveryCodes: string[] }>(
    sql`select id, recovery_codes || unsaved_recovery_codes as recovery_codes
        from users where username_key = ${usernameKey}`,
  );
  const used = hashCode(found?.id ?? '', code);
  if (!found?.recoveryCodes.includes(used)) throw noMatch();

  const recovered = await db.transaction(async (tx) => {
    const user = await lockUser(tx, found.id);
    adoptUnsavedCodes(user, used);
    if (!user.recoveryCodes.includes(used)) throw noMatch();
    user.recoveryCodes = user.recoveryCodes.filter((hash) => hash !== used);
    storePassword(user, password);
    await endEverySession(tx, user.id);
    const left = `You have ${countOf(user.recoveryCodes.length, 'code')} left.`;
    const message = `Every other device was logged out. ${left}${await describeOtherWaysIn(tx, user)}`;
    await reportChange(tx, user, 'A recovery code reset your password', message);
    return { userId: user.id, token: startSession(tx, user.id) };
  });
  await limits.forgive('codeGuesses', limitKey);
  await limits.forgive('passwordGuesses', limitKey);
  return recovered;
}

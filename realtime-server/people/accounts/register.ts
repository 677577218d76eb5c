import { INVITE_FACT, readSiteRules } from '#server/platform/site-rules.ts';
import type { PeopleSite } from '../site.ts';
import { inviteCodeIn, REGISTRATION_CLOSED } from '#domain/site-rules.ts';
import { readFact } from '#server/platform/site-facts.ts';
import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { conflictAt, Problem } from '#domain/problem.ts';
import { foldName } from '#domain/text.ts';
import { Db, type Tx } from '#server/platform/database/database.ts';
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
    mailOff: [],
    createdAt: tx.now(),
  });
  await tx.em.flush().catch((error: unknown) => {
    if (!(error instanceof UniqueConstraintViolationException)) throw error;
    throw conflictAt('username_taken', 'username', 'That username is taken');
  });
  return user;
}

/** Refuses a newcomer whom the site's rules do not let in. */
export async function admitNewcomer(site: PeopleSite, db: Db, invite: string | null | undefined) {
  const { registration } = await readSiteRules(db);
  if (registration === 'open') return;
  if (registration === 'closed') throw new Problem(403, 'registration_closed', REGISTRATION_CLOSED);
  const code = invite && (inviteCodeIn(invite) ?? invite);
  if (code && (code === (await readFact(db, INVITE_FACT)) || (await site.isPoolInvite(db, code))))
    return;
  const message = code
    ? 'That invite is not valid, or has been withdrawn'
    : 'This site is by invite. Open the link that you were sent';
  throw new Problem(403, 'invite_required', message, { invite: message });
}

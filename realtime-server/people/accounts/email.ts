import { after } from '#server/platform/clock.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { conflict, conflictAt, notFound } from '#domain/problem.ts';
import { LockMode, UniqueConstraintViolationException } from '@mikro-orm/core';
import { readCallingUser } from './proof.ts';
import { Tx } from '#server/platform/database/database.ts';
import { User } from './entities.ts';
import { MAIL_KINDS, type MailKind } from '#domain/mail.ts';
import { announceAccount } from './present.ts';
import { lockUser } from './ways-in.ts';
import { queueMailTo } from '../mail/queue.ts';
import { hashToken, newToken } from '#server/platform/tokens.ts';
import { DAY } from '#domain/time/display.ts';

const CONFIRM_WITHIN = DAY;

async function limitConfirmations({ site, viewer }: Caller, address: string) {
  for (const key of [viewer.id, address]) await site.limits.spend('confirmationMails', key);
}

async function askToConfirm(tx: Tx, user: User, address: string) {
  const [token, staleAt] = [newToken(), after(tx.now(), CONFIRM_WITHIN)];
  user.emailToken = hashToken(token);
  user.emailTokenExpiresAt = staleAt;
  await queueMailTo(tx, address, {
    userId: user.id,
    staleAt,
    subject: 'Confirm your email address',
    path: `/mail/confirm/${token}`,
    message: `The account "${user.username}" gave this address for pick reminders, recaps and security notices. If it is yours, confirm it within a day. If not, ignore this, and no more will come.`,
  });
}

/** Whoever holds a stolen session could silence security notices, so the last one says that. */
const warnConfirmedAddress = (tx: Tx, user: User, subject: string, message: string) =>
  user.email && user.emailConfirmed && !user.mailOff.includes('security') && tx.settings.mail
    ? queueMailTo(tx, user.email, {
        userId: user.id,
        subject,
        path: '/settings',
        message: `${message} If you did not do this, change your password.`,
      })
    : undefined;

export async function changeEmail(caller: Caller, { email = null }: { email?: string | null }) {
  const { db, settings } = caller.site;
  if (email === (await readCallingUser(caller)).email) return;
  if (email && settings.mail) await limitConfirmations(caller, email);
  await db.transaction(async (tx) => {
    const user = await lockUser(tx, caller.viewer.id);
    await warnConfirmedAddress(
      tx,
      user,
      'Your email address was changed',
      'No more mail will come to this one.',
    );
    // A new secret is made on confirming, so that the old mailbox cannot unsubscribe the new one.
    Object.assign(user, { email, emailConfirmed: false, emailToken: null, mailSecret: null });
    await tx.em.flush().catch((error: unknown) => {
      if (!(error instanceof UniqueConstraintViolationException)) throw error;
      throw conflictAt('email_taken', 'email', 'Another account has that email address');
    });
    if (email && settings.mail) await askToConfirm(tx, user, email);
    await announceAccount(tx, user.id);
  });
}

export async function resendConfirmation(caller: Caller) {
  const { db, settings } = caller.site;
  if (!settings.mail) throw conflict('no_mail', 'This site sends no mail');
  const { id, email, emailConfirmed } = await readCallingUser(caller);
  if (!email || emailConfirmed)
    throw conflict('nothing_to_confirm', 'You have no address that needs confirming');
  await limitConfirmations(caller, email);
  await db.transaction(async (tx) => {
    const user = await lockUser(tx, id);
    if (user.email === email) await askToConfirm(tx, user, email);
  });
}

const FOR_UPDATE = { lockMode: LockMode.PESSIMISTIC_WRITE };

/** The link goes on working until it expires, so that opening it twice is no error. */
export async function confirmEmail(tx: Tx, token: string) {
  const user = await tx.em.findOne(
    User,
    { emailToken: hashToken(token), emailTokenExpiresAt: { $gt: tx.now() } },
    FOR_UPDATE,
  );
  if (!user?.email)
    throw conflict(
      'link_closed',
      'This link has expired or was replaced. Ask for a new one in Settings',
    );
  user.emailConfirmed = true;
  user.mailSecret ??= newToken();
  await announceAccount(tx, user.id);
  return { email: user.email };
}

function setWanted(tx: Tx, user: User, kind: MailKind, wanted: boolean) {
  user.mailOff = MAIL_KINDS.filter((each) =>
    each === kind ? !wanted : user.mailOff.includes(each),
  );
  return announceAccount(tx, user.id);
}

export async function chooseMail(tx: Tx, userId: string, kind: MailKind, wanted: boolean) {
  const user = await lockUser(tx, userId);
  if (kind === 'security' && !wanted)
    await warnConfirmedAddress(
      tx,
      user,
      'Security notices were turned off',
      'Changes to your account will no longer be mailed to you.',
    );
  await setWanted(tx, user, kind, wanted);
}

export async function unsubscribe(tx: Tx, mailSecret: string, kind: MailKind) {
  const user = await tx.em.findOne(User, { mailSecret }, FOR_UPDATE);
  if (!user) throw notFound('Subscription');
  await setWanted(tx, user, kind, false);
}

import { MAIL_KINDS } from '#domain/mail.ts';
import { z } from 'zod';
import { canonicalCode, CODE_LENGTH, isCode } from '../recovery-codes.ts';
import { foldName } from '../text.ts';
import { isTimeZone } from '../time/display.ts';
import { blankable, hex32, isoTime, label, ownId } from './fields.ts';
import type { RouteTable } from './route.ts';

export const AUTH_TYPES = ['username', 'email', 'lightning'] as const;
const MAX_PASSWORD_LENGTH = 256;

const userView = z
  .object({
    id: z.string(),
    username: z.string(),
    email: z.string().nullable(),
    emailConfirmed: z.boolean().describe('Mail goes only to a confirmed address'),
    mailOff: z.array(z.enum(MAIL_KINDS)).describe('The kinds of mail that I have turned off'),
    authType: z.enum(AUTH_TYPES).describe('`lightning` for as long as there is no password'),
    walletLinked: z.boolean().describe('Whether a Lightning wallet can log in'),
    recoveryCodesLeft: z.int(),
    lightningAddress: z.string().nullable().describe('Where prizes are sent, if anywhere'),
    balanceProtected: z.boolean().describe('Whether using the balance needs `password` or `k1`'),
    timeZone: z.string().nullable().describe('Where I read times, or null for New York'),
    balance: z.int(),
    isAdmin: z.boolean(),
    mayCreatePools: z.boolean().describe('Whether I am approved, on a site that requires it'),
    suspension: z.string().nullable().describe('Why the account is suspended, if it is'),
    createdAt: isoTime,
  })
  .meta({ id: 'User' });

export type UserView = z.output<typeof userView>;

/** These are the facts about an account that can change, apart from its balance. */
export type AccountFacts = Omit<UserView, 'id' | 'username' | 'balance' | 'createdAt'>;

const TOO_SHORT = 'Username must be at least 3 characters';

export const username = label(32, {
  required: TOO_SHORT,
  tooLong: 'Username must be at most 32 characters',
})
  .min(3, TOO_SHORT)
  .refine((name) => foldName(name).length >= 3, TOO_SHORT);

const secret = (minLength: number, tooShort: string) =>
  z
    .string({ error: tooShort })
    .min(minLength, tooShort)
    .max(MAX_PASSWORD_LENGTH, `Password must be at most ${MAX_PASSWORD_LENGTH} characters`)
    .refine((text) => !text.includes('\0'), 'Password must not contain a NUL character');

export const password = secret(8, 'Password must be at least 8 characters');

export const typedPassword = secret(1, 'Password is required');

/** A stolen session has neither of these, so either proves who is asking. */
export const identityProof = z.object({
  password: blankable(typedPassword),
  k1: blankable(hex32).describe('From a Lightning sign-in that my wallet has just signed'),
});

export const newPassword = secret(8, 'New password must be at least 8 characters');

export const siteInvite = blankable(label(500)).describe(
  "If registration is by invite: the code or link of the site's invite, a pool's invite or a gift",
);

export const registration = z.object({ username, password, invite: siteInvite });

export const login = z.object({
  username: label(100, { required: 'Username is required' }),
  password: typedPassword,
});

export const passwordChange = z.object({
  userId: ownId,
  currentPassword: secret(1, 'Current password is required'),
  newPassword,
});

export const recovery = z.object({
  username: login.shape.username,
  code: label(64, { required: 'Recovery code is required' })
    .overwrite(canonicalCode)
    .refine(isCode, `A recovery code has ${CODE_LENGTH} letters and digits`),
  newPassword,
});

export const emailChange = z.object({
  email: blankable(label(254).toLowerCase().pipe(z.email('Enter a valid email address'))).describe(
    'Empty removes it',
  ),
});

export const signedIn = z.object({ user: userView });

export const accountRoutes = {
  'POST /api/auth/register/username': {
    summary: 'Create an account and start a session',
    access: 'anyone',
    body: registration,
    response: signedIn,
  },
  'POST /api/auth/login/username': {
    summary: 'Start a session',
    access: 'anyone',
    body: login,
    response: signedIn,
  },
  'GET /api/auth/me': { summary: 'The signed-in user', access: 'user', response: signedIn },
  'POST /api/auth/logout': {
    summary: 'End this session and close its sockets',
    access: 'anyone',
    response: z.object({}),
  },
  'POST /api/auth/logout-everywhere': {
    summary: 'End all my sessions, this one included, on every server',
    endsSession: true,
    access: 'user',
    response: z.object({}),
  },
  'PUT /api/auth/email': {
    summary: 'Set or remove my e-mail address',
    access: 'user',
    body: emailChange,
    response: signedIn,
  },
  'PUT /api/auth/time-zone': {
    summary: 'Choose the zone in which my screens and pushes show times',
    access: 'user',
    body: z.object({
      timeZone: z.string().max(64).refine(isTimeZone, 'Name a time zone, such as Europe/Berlin'),
    }),
    response: signedIn,
  },
  'POST /api/auth/change-password': {
    summary: 'Change the password and end every other session',
    access: 'user',
    body: passwordChange,
    response: z.object({}),
  },
  'POST /api/auth/set-password': {
    summary: "Give a wallet's account its first password, and end every other session",
    access: 'user',
    body: z.object({ k1: hex32.describe("Signed by this account's wallet"), newPassword }),
    response: signedIn,
  },
  'POST /api/auth/recovery-codes': {
    summary: 'Make a set of recovery codes, which voids the last. They are never shown again',
    access: 'user',
    body: z.object({
      password: blankable(typedPassword),
      k1: blankable(hex32).describe("With no password to give: signed by this account's wallet"),
      keepOldUntilSaved: z
        .boolean()
        .optional()
        .describe('The new codes work at once, but void the last only once they are marked saved'),
    }),
    secretAnswer: true,
    response: z.object({ codes: z.array(z.string()) }),
  },
  'POST /api/auth/recovery-codes/saved': {
    summary: 'Say that I have saved a new set of recovery codes, which voids the last',
    access: 'user',
    body: z.object({ code: recovery.shape.code.describe('Any code of the new set') }),
    response: signedIn,
  },
  'POST /api/auth/recover': {
    summary: 'Spend a recovery code to set a password, start a session and end every other',
    access: 'anyone',
    body: recovery,
    response: signedIn,
  },
} as const satisfies RouteTable;

import { z } from 'zod';
import { foldName } from '../text.ts';
import { blankable, isoTime, label, ownId } from './fields.ts';
import type { RouteTable } from './route.ts';

export const AUTH_TYPES = ['username', 'email', 'lightning'] as const;
const MAX_PASSWORD_LENGTH = 256;

export const userView = z
  .object({
    id: z.string(),
    username: z.string(),
    email: z.string().nullable(),
    authType: z.enum(AUTH_TYPES),
    lightningAddress: z.string().nullable().describe('Where prizes are sent, if anywhere'),
    balance: z.int(),
    isAdmin: z.boolean(),
    createdAt: isoTime,
  })
  .meta({ id: 'User' });

export type UserView = z.output<typeof userView>;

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

export const registration = z.object({ username, password });

export const login = z.object({
  username: label(100, { required: 'Username is required' }),
  password: secret(1, 'Password is required'),
});

export const passwordChange = z.object({
  userId: ownId,
  currentPassword: secret(1, 'Current password is required'),
  newPassword: secret(8, 'New password must be at least 8 characters'),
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
  'PUT /api/auth/email': {
    summary: 'Set or remove my e-mail address',
    access: 'user',
    body: emailChange,
    response: signedIn,
  },
  'POST /api/auth/change-password': {
    summary: 'Change the password and end every other session',
    access: 'user',
    body: passwordChange,
    response: z.object({}),
  },
} as const satisfies RouteTable;

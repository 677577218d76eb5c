import { siteRules } from './site.ts';
import { MAX_AMOUNT_SATS } from '#domain/money/sats.ts';
import { poolView } from './pool-views.ts';
import { identityProof } from './accounts.ts';
import { statementLine } from './ledger.ts';
import {
  blankable,
  id,
  isoTime,
  label,
  nextCursor,
  pageQuery,
  plainText,
  wholeNumber,
} from './fields.ts';
import type { RouteTable } from './route.ts';
import { z } from 'zod';

export const MAX_REASON_LENGTH = 300;
export const MAX_TERMS_LENGTH = 50_000;

const NEED_KINDS = [
  'audit',
  'paused',
  'unbooked',
  'node',
  'stuck',
  'losses',
  'dispute',
  'results',
  'field',
  'stranded',
  'feed',
  'mail',
  'backup',
] as const;

const needView = z
  .object({
    kind: z.enum(NEED_KINDS),
    urgent: z.boolean(),
    title: z.string(),
    detail: z.string(),
    poolId: z.string().nullable(),
    week: z.string().nullable(),
  })
  .meta({ id: 'Need' });
export type NeedView = z.output<typeof needView>;

const needsView = z.object({
  needs: z.array(needView).describe('The urgent ones come first'),
  morePools: z.int().describe('How many more pools are waiting than are listed'),
  lastBackupAt: isoTime.nullable(),
});
export type NeedsView = z.output<typeof needsView>;

const personView = z
  .object({
    id: z.string(),
    username: z.string(),
    email: z.string().nullable(),
    balance: z.int(),
    isAdmin: z.boolean(),
    mayCreatePools: z.boolean(),
    suspended: z.boolean(),
    suspension: z.string().nullable(),
    createdAt: isoTime,
  })
  .meta({ id: 'Person' });
export type PersonView = z.output<typeof personView>;

const reason = label(MAX_REASON_LENGTH, { required: 'Give a reason. The player will see it' });
const suspensionChange = z.object({
  suspended: z.boolean(),
  reason: blankable(reason).describe('Required to suspend'),
});
export const adjustment = identityProof.extend({
  amount: wholeNumber(-MAX_AMOUNT_SATS, MAX_AMOUNT_SATS)
    .refine((sats) => sats !== 0, 'The amount must not be 0')
    .describe("Positive adds to the player's balance"),
  reason,
});

const editableSite = siteRules.extend({ terms: plainText(MAX_TERMS_LENGTH).nullable() });
export type EditableSite = z.output<typeof editableSite>;
export const siteChange = editableSite.partial();
const siteSettings = z.object({
  settings: editableSite,
  inviteUrl: z
    .string()
    .nullable()
    .describe("The site's own invite, while registration is by invite"),
});

const logLine = z.object({
  id: z.string(),
  actor: z.string().nullable().describe('Null for a command that was run on the server'),
  message: z.string(),
  details: z.string().nullable(),
  userId: z.string().nullable(),
  poolId: z.string().nullable(),
  poolName: z.string().nullable(),
  createdAt: isoTime,
});

const aboutPerson = { access: 'admin', params: z.object({ id }) } as const;
const changesPerson = {
  ...aboutPerson,
  logsItself: true,
  response: z.object({ user: personView }),
} as const;

export const consoleRoutes = {
  'GET /api/admin/needs': {
    summary: 'What needs an administrator now',
    access: 'admin',
    response: needsView,
  },
  'GET /api/admin/users': {
    summary: 'Find people by part of a username or an e-mail address, newest first',
    access: 'admin',
    query: pageQuery.extend({ search: label(254, { optional: true }).optional() }),
    response: z.object({ users: z.array(personView), nextCursor }),
  },
  'GET /api/admin/users/:id': {
    ...aboutPerson,
    summary: 'One person',
    response: z.object({ user: personView }),
  },
  'GET /api/admin/users/:id/statement': {
    ...aboutPerson,
    summary: "A person's statement, newest first",
    query: pageQuery,
    response: z.object({ entries: z.array(statementLine), nextCursor }),
  },
  'GET /api/admin/users/:id/pools': {
    ...aboutPerson,
    summary: 'The pools that a person plays in or runs',
    query: pageQuery,
    response: z.object({ pools: z.array(poolView), nextCursor }),
  },
  'PUT /api/admin/users/:id/suspended': {
    ...changesPerson,
    summary: 'Suspend a person, or lift that. They can still withdraw, and their picks stand',
    body: suspensionChange,
  },
  'PUT /api/admin/users/:id/role': {
    ...changesPerson,
    summary: 'Make a person an administrator, or take the role away',
    body: identityProof.extend({ isAdmin: z.boolean() }),
  },
  'PUT /api/admin/users/:id/may-create-pools': {
    ...changesPerson,
    summary: 'Approve a person to create pools, on a site that requires it',
    body: z.object({ mayCreatePools: z.boolean() }),
  },
  'POST /api/admin/users/:id/adjustments': {
    ...changesPerson,
    summary: "Transfer sats between a person and the operator's account",
    body: adjustment,
  },
  'POST /api/admin/users/:id/password-reset': {
    ...changesPerson,
    summary: 'Give a person a new password, and close every other way into their account',
    secretAnswer: true,
    body: identityProof,
    response: z.object({ password: z.string(), effects: z.string() }),
  },
  'GET /api/admin/site': {
    summary: "The site's name, terms and rules",
    access: 'admin',
    response: siteSettings,
  },
  'PUT /api/admin/site': {
    summary: 'Change those that are sent. Null removes one',
    access: 'admin',
    logsItself: true,
    longBody: true,
    body: siteChange,
    response: siteSettings,
  },
  'POST /api/admin/site/invite': {
    summary: "Replace the site's invite link",
    access: 'admin',
    response: siteSettings,
  },
  'GET /api/admin/log': {
    summary: 'What administrators have done, newest first',
    access: 'admin',
    query: pageQuery,
    response: z.object({ lines: z.array(logLine), nextCursor }),
  },
} as const satisfies RouteTable;

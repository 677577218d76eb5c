import { z } from 'zod';
import { poolView } from './pool-views.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const invite = z.object({
  invite: z.object({ code: z.string(), url: z.string() }).nullable().describe('Null once revoked'),
});

const ofPool = { access: 'user', params: poolParams, response: invite } as const;

const byCode = {
  params: z.object({ code: z.string().regex(/^[\w-]{1,64}$/, 'This is not an invite code') }),
  response: z.object({ pool: poolView }),
} as const;

export const inviteRoutes = {
  'GET /api/pools/:id/invite': { ...ofPool, summary: "The pool's invite link, for its creator" },
  'POST /api/pools/:id/invite': {
    ...ofPool,
    secretAnswer: true,
    summary: 'Revoke the invite link and make a new one',
  },
  'DELETE /api/pools/:id/invite': {
    ...ofPool,
    summary: 'Revoke the invite link, and shut out those who used it and have not joined',
  },
  'GET /api/invites/:code': {
    ...byCode,
    summary: 'The pool that an invite is to',
    access: 'anyone',
  },
  'POST /api/invites/:code': {
    ...byCode,
    summary: 'Accept an invite, which lets me see the pool and join it',
    access: 'user',
  },
} as const satisfies RouteTable;

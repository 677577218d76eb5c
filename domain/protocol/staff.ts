import { z } from 'zod';
import { id, label } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const ofPool = {
  access: 'user',
  params: poolParams,
  response: z.object({
    staff: z.array(z.object({ userId: z.string(), username: z.string(), accepted: z.boolean() })),
  }),
} as const;

export const staffRoutes = {
  'GET /api/pools/:id/staff': {
    ...ofPool,
    summary: 'The co-commissioners, and those who have been asked. For the creator',
  },
  'POST /api/pools/:id/staff': {
    ...ofPool,
    summary: 'Ask someone to be a co-commissioner. For the creator',
    body: z.object({ username: label(100, { required: 'Username is required' }) }),
  },
  'POST /api/pools/:id/staff/accept': {
    ...ofPool,
    summary: 'Agree to be a co-commissioner',
    response: z.object({}),
  },
  'DELETE /api/pools/:id/staff/:memberId': {
    ...ofPool,
    summary: 'Remove a co-commissioner, as the creator, or decline or step down',
    params: poolParams.extend({ memberId: id.describe('Their user id') }),
    response: z.object({}),
  },
} as const satisfies RouteTable;

import { ADMIN, body, MEMBERS, ORGANIZERS } from './roles.ts';

export const RESULT_ROWS = {
  pickem: { 'POST /api/admin/pools/:id/settle/effect': [ADMIN] },
  graded: { 'POST /api/pools/:id/results/effect': [ORGANIZERS, body({})] },
  fantasy: { 'GET /api/pools/:id/picked-players': [MEMBERS, () => ({ query: '?week=1' })] },
};

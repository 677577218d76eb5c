import { MEMBERS } from './roles.ts';

export const PICK_ROWS = {
  'GET /api/pools/:id/splits': [MEMBERS],
  'GET /api/pools/:id/export/standings': [MEMBERS],
  'GET /api/pools/:id/export/picks': [MEMBERS],
};

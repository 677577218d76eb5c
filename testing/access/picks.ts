import { MEMBERS } from './roles.ts';

export const PICK_ROWS = {
  'GET /api/pools/:id/splits': [MEMBERS],
};

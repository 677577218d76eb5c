import { z } from 'zod';

/** Taken by every edit of what is picked, whether games, teams or a series. */
export const keepPicks = z
  .boolean()
  .optional()
  .describe('If true, an edit that could clear picks is refused with 409, which says how many');

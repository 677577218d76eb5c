import { ByteBudget } from './byte-budget.ts';
import { Turns } from './turns.ts';

const MB = 2 ** 20;

/** Creates the limits that a server's callers share. Unlike rate limits, they are never off. */
export const createCapacity = () => ({
  bodies: new ByteBudget({ what: 'uploads', totalBytes: 64 * MB, eachBytes: 16 * MB }),
  answers: new ByteBudget({ what: 'downloads', totalBytes: 96 * MB, eachBytes: 32 * MB }),
  /** Reads get three of the database's ten connections, leaving the rest for picks and payments. */
  reads: new Turns({ what: 'long lists', atOnce: 3, eachAtOnce: 1, places: 2000 }),
  /** Parsing queues apart from the reads, so that a long sheet of picks never waits for one. */
  parsing: new Turns({ what: 'long requests', atOnce: 2, eachAtOnce: 1, places: 2000 }),
});

export type Capacity = ReturnType<typeof createCapacity>;

export const POOL_STATUSES = [
  'awaiting_funding',
  'active',
  'full',
  'settling',
  'completed',
  'cancelled',
] as const;

export type PoolStatus = (typeof POOL_STATUSES)[number];

export const isInPlay = (status: PoolStatus) => status === 'active' || status === 'full';

/** The money has left the pot, so nothing can change any more. */
export const ENDED_STATUSES: readonly PoolStatus[] = ['completed', 'cancelled'];

export const isEnded = (status: PoolStatus) => ENDED_STATUSES.includes(status);

export const statusInPlay = (pool: { currentParticipants: number; maxParticipants: number }) =>
  pool.currentParticipants >= pool.maxParticipants ? 'full' : 'active';

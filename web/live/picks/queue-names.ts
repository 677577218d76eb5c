const PREFIX = 'picks';

export interface QueueOwner {
  userId: string;
  poolId: string;
  /** A queue that a page of release 0.1.0 left on the device names no entry. */
  entryId?: string | undefined;
}

/** A queue is stored under this name, so that it outlives a reload and a lapsed login. */
export const queueName = ({ userId, poolId, entryId }: QueueOwner) =>
  [PREFIX, userId, poolId, entryId].filter(Boolean).join(' ');

export const isQueueName = (name: string) => name.startsWith(`${PREFIX} `);

export const storedQueuesOf = (userId: string | undefined) =>
  Object.keys(localStorage).flatMap((name): QueueOwner[] => {
    const [prefix, owner, poolId, entryId] = name.split(' ');
    return prefix === PREFIX && userId && owner === userId && poolId
      ? [{ userId, poolId, entryId }]
      : [];
  });

/** A queue that names no entry is the first entry's, which goes on using it until it is empty. */
export function queueOwnerFor(entry: QueueOwner, isFirstEntry: boolean): QueueOwner {
  const unnamed = { userId: entry.userId, poolId: entry.poolId };
  return isFirstEntry && localStorage.getItem(queueName(unnamed)) !== null ? unnamed : entry;
}

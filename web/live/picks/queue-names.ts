const PREFIX = 'picks';

/**
 * A queue is kept on the device under this name, so that it outlives a reload and a lapsed login.
 */
export const queueName = (userId: string, poolId: string) => `${PREFIX} ${userId} ${poolId}`;

export const isQueueName = (name: string) => name.startsWith(`${PREFIX} `);

export const poolsWithQueues = (userId: string) =>
  Object.keys(localStorage).flatMap((name) => {
    const [prefix, owner, poolId] = name.split(' ');
    return prefix === PREFIX && owner === userId && poolId ? [poolId] : [];
  });

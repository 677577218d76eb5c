export const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

export const userIdsOf = (rows: readonly { userId: string }[]) => rows.map(({ userId }) => userId);

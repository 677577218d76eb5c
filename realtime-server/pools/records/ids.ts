export const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

export const userIdsOf = (rows: readonly { userId: string }[]) => rows.map(({ userId }) => userId);

export const keysOf = (slots: readonly { key: string }[]) => slots.map(({ key }) => key);

/** This sorts before every user's id, so a walk through a pool's entrants starts from it. */
export const BEFORE_EVERYONE = '00000000-0000-0000-0000-000000000000';

export const isCreatorOrAdmin = (
  user: { id: string; isAdmin: boolean } | null,
  pool: { creatorId: string },
) => user !== null && (user.id === pool.creatorId || user.isAdmin);

import type { PageQuery } from '#domain/protocol/fields.ts';

/** Cuts a page from rows that were fetched with one to spare, which shows that more follow. */
export function pageOf<Row>(rows: Row[], limit: number, cursorOf: (last: Row) => number) {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last && rows.length > limit ? String(cursorOf(last)) : null };
}

/** A page of a list that is already in memory; its cursor is an offset. */
export function sliceOf<Row>(rows: readonly Row[], { limit, cursor = 0 }: PageQuery) {
  const end = cursor + limit;
  return { items: rows.slice(cursor, end), nextCursor: end < rows.length ? String(end) : null };
}

/** The bound for a newest-first list. */
export const below = (cursor: number | undefined) => cursor ?? Number.MAX_SAFE_INTEGER;

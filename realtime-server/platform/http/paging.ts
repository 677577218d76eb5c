import { DEFAULT_PAGE, type PageQuery } from '#domain/protocol/fields.ts';

const MAX_PAGE_BYTES = 2_000_000;

export const asksForLongPage = (query: Record<string, unknown> | undefined) =>
  typeof query?.limit === 'number' && query.limit > DEFAULT_PAGE;

/** Counts the rows that fit in a page. The first always does, so that paging moves on. */
function countFitting(rows: unknown[]) {
  let bytes = 0;
  const over = rows.findIndex(
    (row) => (bytes += Buffer.byteLength(JSON.stringify(row))) > MAX_PAGE_BYTES,
  );
  return over === -1 ? rows.length : Math.max(1, over);
}

/**
 * Cuts a page from rows that were fetched with one to spare, which shows that more follow. It ends
 * at the limit, or sooner if the rows are long. `cursorOf` gets the page's last row and length.
 */
export function pageOf<Row>(
  rows: Row[],
  limit: number,
  cursorOf: (last: Row, length: number) => number,
) {
  const items = rows.slice(0, countFitting(rows.slice(0, limit)));
  const last = items.at(-1);
  const more = last && rows.length > items.length;
  return { items, nextCursor: more ? String(cursorOf(last, items.length)) : null };
}

/** Cuts a page from short rows that are already in memory. Its cursor is an offset. */
export function sliceOf<Row>(rows: readonly Row[], { limit, cursor = 0 }: PageQuery) {
  const end = cursor + limit;
  return { items: rows.slice(cursor, end), nextCursor: end < rows.length ? String(end) : null };
}

/** A newest-first list has no cursor on its first page, and so starts from the very top. */
export const upperBoundOf = (cursor: number | undefined) => cursor ?? Number.MAX_SAFE_INTEGER;

export const newestFirst = (limit: number) => ({ orderBy: { position: 'desc' }, limit }) as const;

import type { Sql } from './sql.ts';

/**
 * Callers with the same statement share the next read to begin, and never one that is under way:
 * each still sees everything that was committed before it asked.
 */
export function sharingReads(read: (statement: Sql) => Promise<unknown[]>) {
  const reads = new Map<string, { rows: Promise<unknown[]>; begun: boolean }>();
  return <Row>(statement: Sql) => {
    const key = JSON.stringify([statement.text, statement.values]);
    const last = reads.get(key);
    if (last && !last.begun) return last.rows as Promise<Row[]>;

    const begin = () => {
      next.begun = true;
      return read(statement).finally(() => reads.get(key) === next && reads.delete(key));
    };
    const next = { rows: Promise.resolve(last?.rows).then(begin, begin), begun: false };
    reads.set(key, next);
    return next.rows as Promise<Row[]>;
  };
}

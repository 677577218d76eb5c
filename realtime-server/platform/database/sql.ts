/** A statement, or part of one, whose values travel apart from its text. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: readonly unknown[] = [],
  ) {}
}

export function sql(strings: TemplateStringsArray, ...parts: unknown[]): Sql {
  const pieces = parts.map((part) => (part instanceof Sql ? part : new Sql('?', [part])));
  const text = strings.map((string, index) => string + (pieces[index]?.text ?? '')).join('');
  return new Sql(
    text,
    pieces.flatMap(({ values }) => values),
  );
}

export const json = (value: unknown) => sql`${JSON.stringify(value)}::jsonb`;

export const joinSql = (parts: readonly Sql[], separator = ', ') =>
  new Sql(
    parts.map(({ text }) => text).join(separator),
    parts.flatMap(({ values }) => values),
  );

export const snakeCase = (name: string) => name.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`);

export function identifier(name: string): Sql {
  if (!/^\w+$/.test(name)) throw new Error(`Not an identifier: ${name}`);
  return new Sql(`"${snakeCase(name)}"`);
}

export function camelCaseRows(rows: Record<string, unknown>[]): Record<string, unknown>[] {
  const names = Object.keys(rows[0] ?? {}).map(
    (column) => [column, column.replace(/_(.)/g, (_, c: string) => c.toUpperCase())] as const,
  );
  return rows.map((row) => {
    const renamed: Record<string, unknown> = {};
    for (const [column, name] of names) renamed[name] = row[column];
    return renamed;
  });
}

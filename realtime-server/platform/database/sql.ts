/** Holds a statement, or part of one, whose values travel apart from its text. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: readonly unknown[] = [],
    readonly hot = false,
  ) {}
}

export function sql(strings: TemplateStringsArray, ...parts: unknown[]): Sql {
  let text = strings[0] ?? '';
  const values: unknown[] = [];
  for (const [index, part] of parts.entries()) {
    if (part === undefined) throw new Error(`A value is missing after: ${text}`);
    if (part instanceof Sql) values.push(...part.values);
    else values.push(part);
    text += (part instanceof Sql ? part.text : '?') + (strings[index + 1] ?? '');
  }
  return new Sql(text, values);
}

/** Has each connection plan the statement once. Use it on busy paths, with a few fixed texts. */
export function hotSql(strings: TemplateStringsArray, ...parts: unknown[]): Sql {
  const { text, values } = sql(strings, ...parts);
  return new Sql(text, values, true);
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

const camelNames = new Map<string, string>();

function camelCase(column: string) {
  const name = camelNames.get(column) ?? column.replace(/_(.)/g, (_, c: string) => c.toUpperCase());
  camelNames.set(column, name);
  return name;
}

/** Returns a function that turns a row's values into an object with camel-case names. */
export function rowReader(fields: readonly { name: string }[]) {
  const names = fields.map(({ name }) => camelCase(name));
  const blank = Object.fromEntries<unknown>(names.map((name) => [name, null]));
  return (values: unknown[]) => {
    const row = { ...blank };
    names.forEach((name, at) => (row[name] = values[at]));
    return row;
  };
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Compares by content. A value that is missing equals one that is null. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a instanceof Date || b instanceof Date)
    return a instanceof Date && b instanceof Date && a.getTime() === b.getTime();
  if (!isRecord(a) || !isRecord(b)) return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => sameValue(a[key], b[key]));
}

/** `base` is what the editor first saw, `mine` what they want, and `theirs` what is stored. */
export interface Versions<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

/** It is a clash if both changed the value, and differently. */
export function whoseVersionWins<Value>(
  { base, mine, theirs }: Versions<Value>,
  same: (a: Value, b: Value) => boolean = sameValue,
): 'mine' | 'theirs' | 'clash' {
  if (same(mine, base)) return 'theirs';
  return same(theirs, base) || same(theirs, mine) ? 'mine' : 'clash';
}

/** Merges each field that `base` and `mine` both have. A clash is named, and stays mine. */
export function mergeFields<Fields extends object>(
  base: Partial<Fields>,
  mine: Fields,
  theirs: Partial<Fields>,
) {
  const merged = { ...mine };
  const clashes: (keyof Fields & string)[] = [];
  for (const field of Object.keys(mine) as (keyof Fields & string)[]) {
    if (!(field in base) || !(field in theirs)) continue;
    const stands = whoseVersionWins({
      base: base[field],
      mine: mine[field],
      theirs: theirs[field],
    });
    if (stands === 'theirs') Object.assign(merged, { [field]: theirs[field] });
    if (stands === 'clash') clashes.push(field);
  }
  return { merged, clashes };
}

const GAME_FIELDS = [
  'awayTeam',
  'homeTeam',
  'week',
  'gameTime',
  'pickDeadline',
  'timeConfirmed',
  'spread',
  'title',
  'neutralSite',
] as const;

type Described = Partial<Record<(typeof GAME_FIELDS)[number], unknown>>;

/** Compares only what an editor sets. Either game may be missing. */
export const sameGame = (a: Described | undefined, b: Described | undefined) =>
  a && b ? GAME_FIELDS.every((field) => sameValue(a[field], b[field])) : a === b;

export const byGameId = <G extends { gameId: string }>(games: readonly G[]) =>
  new Map(games.map((game) => [game.gameId, game]));

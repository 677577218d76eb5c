export const MAX_SPREAD = 200;

/** Writes a team's line as sports pages do: `-3.5`, `+7`, or `PK` for none. */
export const formatLine = (line: number) => (line === 0 ? 'PK' : `${line > 0 ? '+' : ''}${line}`);

/** A game's `spread` is its home team's line. */
export const lineFor = (side: 'home' | 'away', spread: number) =>
  formatLine(side === 'home' ? spread : -spread);

import { byGameId, sameGame, sameValue } from '#domain/pools/merge.ts';
import { Problem } from '#domain/problem.ts';
import { editPayload, valuesOf, type StoredPool } from './edit-values.ts';
import type { GameValues, PoolValues } from './values.ts';

function changedFields<Fields extends object>(base: Fields, mine: Fields) {
  const fields = Object.keys(mine) as (keyof Fields)[];
  return fields.filter((field) => !sameValue(base[field], mine[field]));
}

const only = <Fields extends object>(all: Fields, fields: (keyof Fields)[]) =>
  Object.fromEntries(fields.map((field) => [field, all[field]])) as Partial<Fields>;

function gamesDifferingFrom(games: GameValues[], others: GameValues[]) {
  const other = byGameId(others);
  return games.filter((game) => !sameGame(game, other.get(game.gameId)));
}

/** Only changes are sent, with their old values in `base`, so the server can find conflicts. */
export function editRequest(values: PoolValues, stored: StoredPool) {
  const { games: oldGames, setup: oldSetup, ...oldTerms } = editPayload(valuesOf(stored), stored);
  const { games: newGames, setup: newSetup, ...newTerms } = editPayload(values, stored);

  const terms = changedFields(oldTerms, newTerms);
  // A week's label may state a last week, which the chosen one overrules.
  if (terms.includes('week')) terms.push('lastWeek');
  const [games, baseGames] = [
    gamesDifferingFrom(newGames, oldGames),
    gamesDifferingFrom(oldGames, newGames),
  ];
  const newList = games.length + baseGames.length > 0;
  const parts = oldSetup && newSetup ? changedFields(oldSetup, newSetup) : [];
  const setupOf = (setup: typeof newSetup) =>
    setup && parts.length > 0 && { setup: only(setup, parts) };

  return {
    ...only(newTerms, terms),
    ...(newList && { games }),
    ...setupOf(newSetup),
    base: { ...only(oldTerms, terms), ...(newList && { games: baseGames }), ...setupOf(oldSetup) },
  };
}

/** The server numbers the games that it was sent, and the form numbers all of them. */
export function withFormRowNumbers(
  error: unknown,
  sent: readonly GameValues[],
  all: readonly GameValues[],
) {
  if (!(error instanceof Problem) || !error.fields) return error;
  const fields = Object.entries(error.fields).map(([field, message]) => {
    const [, index, rest] = /^games\.(\d+)(.*)$/.exec(field) ?? [];
    if (index === undefined) return [field, message] as const;
    const row = all.findIndex(({ gameId }) => gameId === sent[Number(index)]?.gameId);
    return [row < 0 ? 'games' : `games.${row}${rest}`, message] as const;
  });
  return new Problem(error.status, error.code, error.message, Object.fromEntries(fields));
}

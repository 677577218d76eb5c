import {
  byGameId,
  mergeFields,
  sameGame,
  whoseStands,
  type Versions,
} from '#domain/pools/merge.ts';
import type { GameValues, PoolValues } from './values.ts';

/** This says whose change stands where both people changed the same thing. */
export type Winner = 'mine' | 'theirs';

export function mergeFor<Fields extends object>(
  { base, mine, theirs }: Versions<Fields>,
  winner: Winner,
) {
  const [first, second] = winner === 'mine' ? [mine, theirs] : [theirs, mine];
  return mergeFields(base, first, second).merged;
}

function mergeGame(game: Versions<GameValues | undefined>, winner: Winner) {
  const { base, mine, theirs } = game;
  if (base && mine && theirs) return mergeFor({ base, mine, theirs }, winner);
  const stands = whoseStands(game, sameGame);
  return game[stands === 'clash' ? winner : stands];
}

function mergeGames(lists: Versions<GameValues[]>, winner: Winner) {
  const [base, mine, theirs] = [byGameId(lists.base), byGameId(lists.mine), byGameId(lists.theirs)];
  return [...new Set([...theirs.keys(), ...mine.keys()])].flatMap(
    (id) =>
      mergeGame({ base: base.get(id), mine: mine.get(id), theirs: theirs.get(id) }, winner) ?? [],
  );
}

export function rebaseValues(values: Versions<PoolValues>, winner: Winner): PoolValues {
  const part = <Field extends keyof PoolValues>(field: Field) => ({
    base: values.base[field],
    mine: values.mine[field],
    theirs: values.theirs[field],
  });
  const { base, mine, theirs } = part('setup');
  return {
    ...mergeFor(values, winner),
    scoring: mergeFor(part('scoring'), winner),
    games: mergeGames(part('games'), winner),
    setup: base && mine && theirs ? mergeFor({ base, mine, theirs }, winner) : theirs,
  };
}

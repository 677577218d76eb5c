import {
  byGameId,
  mergeFields,
  sameGame,
  whoseVersionWins,
  type Versions,
} from '#domain/pools/merge.ts';
import type { GameValues, PoolValues } from './values.ts';

/** This says whose change stands where both people changed the same thing. */
export type PreferredVersion = 'mine' | 'theirs';

export function mergeFor<Fields extends object>(
  { base, mine, theirs }: Versions<Fields>,
  preferred: PreferredVersion,
) {
  const [first, second] = preferred === 'mine' ? [mine, theirs] : [theirs, mine];
  return mergeFields(base, first, second).merged;
}

function mergeGame(game: Versions<GameValues | undefined>, preferred: PreferredVersion) {
  const { base, mine, theirs } = game;
  if (base && mine && theirs) return mergeFor({ base, mine, theirs }, preferred);
  const stands = whoseVersionWins(game, sameGame);
  return game[stands === 'clash' ? preferred : stands];
}

function mergeGames(lists: Versions<GameValues[]>, preferred: PreferredVersion) {
  const [base, mine, theirs] = [byGameId(lists.base), byGameId(lists.mine), byGameId(lists.theirs)];
  return [...new Set([...theirs.keys(), ...mine.keys()])].flatMap(
    (id) =>
      mergeGame({ base: base.get(id), mine: mine.get(id), theirs: theirs.get(id) }, preferred) ??
      [],
  );
}

export function rebaseValues(
  values: Versions<PoolValues>,
  preferred: PreferredVersion,
): PoolValues {
  const part = <Field extends keyof PoolValues>(field: Field) => ({
    base: values.base[field],
    mine: values.mine[field],
    theirs: values.theirs[field],
  });
  const { base, mine, theirs } = part('setup');
  return {
    ...mergeFor(values, preferred),
    scoring: mergeFor(part('scoring'), preferred),
    games: mergeGames(part('games'), preferred),
    setup: base && mine && theirs ? mergeFor({ base, mine, theirs }, preferred) : theirs,
  };
}

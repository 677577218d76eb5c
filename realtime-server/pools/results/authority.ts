import { isDecided, matchupName } from '#domain/pools/games.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { conflict } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { disputedSubjects } from '../disputes/queries.ts';
import type { LoadedPool, ResultChange } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { changeGame, type PoolGame } from '../records/games.ts';
import type { ResultAuthority } from '../records/pool.ts';

/** Records who decided these results. Taking a game's result back leaves it to anyone again. */
export function recordWhoDecided(
  tx: Tx,
  { pool, games }: LoadedPool,
  subjects: string[],
  by: ResultAuthority,
) {
  for (const subject of subjects) {
    const game = games.find(({ id }) => id === subject);
    if (game) changeGame(tx, game, { resultSource: game.status === 'scheduled' ? null : by });
    else pool.rulings = { ...pool.rulings, [subject]: by };
  }
}

/** A live or postponed fixture has no shared result yet, so its game can still be graded. */
const isRuled = (game: PoolGame) =>
  game.resultSource === 'administrator' || (game.resultSource === 'fixture' && isDecided(game));

/**
 * A creator may grade only what has locked, and is neither ruled on nor disputed. Call this before
 * the results are applied, and the check that it returns afterwards: comparing the two states
 * works for every mechanic, however each names its results.
 */
export async function guardCreatorResults(tx: Tx, loaded: LoadedPool) {
  const { pool } = loaded;
  const disputed = await disputedSubjects(tx, pool.id);
  loaded.byCreator = true;
  const gamesBefore = new Map(loaded.games.map((game) => [game.id, { ...game }]));
  // With no schedule at all, it is a week's first result that locks it.
  const unlocked = slotsOf(loaded).filter(
    (slot) => !isLocked(slot, pool, tx.now()) && (slot.locksAt !== null || loaded.games.length > 0),
  );

  return (changes: readonly ResultChange[]) => {
    const now = new Map(slotsOf(loaded).map((slot) => [slot.key, slot.locksAt?.getTime()]));
    const early = unlocked.find(({ key, locksAt }) => now.get(key) !== locksAt?.getTime());
    if (early) {
      const game = gamesBefore.get(early.key);
      const name = game ? matchupName(game) : early.week;
      throw conflict('not_locked', `${name} has not locked, so its result must wait`);
    }
    for (const { subject, message } of changes) {
      const old = gamesBefore.get(subject);
      if (old ? isRuled(old) : subject in pool.rulings) {
        const why = 'An administrator or the score feed has decided this, so it cannot be changed';
        throw conflict('result_ruled', `${why}: ${old ? matchupName(old) : message}`);
      }
      // Otherwise the administrator could dismiss a dispute and so confirm a result never seen.
      if (disputed.has(subject))
        throw conflict('disputed', 'A disputed result waits for an administrator');
      const game = loaded.games.find(({ id }) => id === subject);
      if (game)
        changeGame(tx, game, { resultSource: game.status === 'scheduled' ? null : 'creator' });
    }
  };
}

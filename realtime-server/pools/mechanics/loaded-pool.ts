import { countingGames, slotOfGame } from '#domain/pools/games.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { roundsOf } from '#domain/pools/terms.ts';
import { weeksThatAreOver } from '#domain/pools/weekly.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { loadEntrants } from '../records/entrants.ts';
import type { PoolGame } from '../records/games.ts';
import { idsOf } from '../records/ids.ts';
import type { LoadedPool } from './engine.ts';

/** Caches a value for each frozen pool, as those in `LoadedPoolCache` are. Others can change. */
export function oncePerLoad<Value>(derive: (loaded: LoadedPool) => Value) {
  const known = new WeakMap<LoadedPool, { value: Value }>();
  return (loaded: LoadedPool): Value => {
    const found = known.get(loaded) ?? { value: derive(loaded) };
    if (Object.isFrozen(loaded)) known.set(loaded, found);
    return found.value;
  };
}

/** Lets several steps share what is derived. Use it only while no game, result or lock changes. */
export const asItStands = (loaded: LoadedPool): LoadedPool =>
  Object.isFrozen(loaded) ? loaded : Object.freeze({ ...loaded });

/** Returns the games that count, which are those within the pool's weeks. */
export const gamesOf = oncePerLoad(({ pool, games }) => countingGames(pool, games));

export const gamesIn = (loaded: LoadedPool, week: string) =>
  gamesOf(loaded).filter((game) => game.week === week);

export const slotsOf = oncePerLoad((loaded) => loaded.engine.slots(loaded));

export const slotsIn = (loaded: LoadedPool, week: string | undefined) =>
  slotsOf(loaded).filter((slot) => week === undefined || slot.week === week);

export const weeksOver = (loaded: LoadedPool) =>
  weeksThatAreOver(slotsOf(loaded), loaded.pool, roundsOf(loaded.pool));

/** Leaves out a week whose games were all void, which would waste one of everybody's drops. */
export function weeksPlayedOut(loaded: LoadedPool) {
  const played = weeksOf(slotsOf(loaded).filter(({ voided }) => !voided));
  return weeksOver(loaded).filter((week) => played.includes(week));
}

/** Says how many picks a full sheet has in these slots. */
export const picksWantedIn = (loaded: LoadedPool, slots: Slot[]) =>
  loaded.engine.counts.wanted?.(loaded, slots) ?? slots.length;

/** Reads every entrant's picks on these games, hidden ones included. */
export async function readPicksOnGames(db: Db, loaded: LoadedPool, games: PoolGame[]) {
  if (games.length === 0) return [];
  const entrants = await loadEntrants(db, loaded.pool.id);
  return loaded.engine.readPicks(db, loaded, idsOf(entrants), games.map(slotOfGame));
}

export function announceBoard(tx: Tx, loaded: LoadedPool) {
  const stream = `pool:${loaded.pool.id}` as const;
  tx.beforeCommit(`${stream} board`, () => {
    publish(tx, stream, 'board:updated', { board: loaded.engine.presentBoard(loaded) });
  });
}

import { countingGames } from '#domain/pools/games.ts';
import type { Slot } from '#domain/pools/slots.ts';
import type { Play } from './engine.ts';

/** Works something out once for a play that is frozen, as those that savers share are. */
export function perPlay<Value>(derive: (play: Play) => Value) {
  const known = new WeakMap<Play, { value: Value }>();
  return (play: Play): Value => {
    const found = known.get(play) ?? { value: derive(play) };
    if (Object.isFrozen(play)) known.set(play, found);
    return found.value;
  };
}

/** The games that count: those within the pool's weeks. */
export const gamesOf = perPlay(({ pool, games }) => countingGames(pool, games));

export const slotsOf = perPlay((play) => play.engine.slots(play));

export const slotsIn = (play: Play, week: string | undefined) =>
  slotsOf(play).filter((slot) => week === undefined || slot.week === week);

/** How many picks a full sheet has in these slots. */
export const picksWantedIn = (play: Play, slots: Slot[]) =>
  play.engine.counts.wanted?.(play, slots) ?? slots.length;

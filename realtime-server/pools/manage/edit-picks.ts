import { groupBy, sum } from '#domain/collections.ts';
import { slotOfGame } from '#domain/pools/games.ts';
import { type HeldPicks, NO_PICKS } from '#domain/pools/held-picks.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';

/** With the games outside the pool's weeks, since one that was moved there keeps its picks. */
export function everySlot(loaded: LoadedPool) {
  const slots = [...loaded.games.map(slotOfGame), ...slotsOf(loaded)];
  return [...new Map(slots.map((slot) => [slot.key, slot])).values()];
}

/** These counts say that people have picked, and never what. */
export async function countHeldPicks(db: Db, loaded: LoadedPool): Promise<HeldPicks> {
  const { pool, engine } = loaded;
  if (pool.currentParticipants === 0) return NO_PICKS;
  const hidden = everySlot(loaded).filter((slot) => !isRevealed(slot, pool));
  const counts = await engine.counts.bySlot(db, loaded, hidden);
  const exact = !engine.counts.wanted;
  const countedTogether = groupBy(hidden, ({ key, week }) => (exact ? key : week));
  const slots = [...countedTogether.values()].flatMap((group) => {
    const picks = sum(group.map(({ key }) => counts.get(key) ?? 0));
    return group.map(({ key, week }) => ({ key, week, picks }));
  });
  return { exact, slots };
}

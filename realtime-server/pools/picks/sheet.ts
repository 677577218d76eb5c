import { groupBy } from '#domain/collections.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { forbidden } from '#domain/problem.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { Entry } from '../records/entry.ts';
import { perPlay, slotsOf, type Play } from '../mechanics/engine.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { noteSave } from './nudges.ts';
import type { PlayCache } from './pool-cache.ts';

export const notAnEntrant = () => forbidden('Join this pool to make picks');

export const presentSheet = (entry: Entry, picks: PickView[], partial = false): SheetView => ({
  poolId: entry.poolId,
  entryId: entry.id,
  version: entry.sheetVersion,
  partial,
  picks,
  tiebreakerPick: entry.tiebreakerPick,
});

const slotPlaces = perPlay((play) => new Map(slotsOf(play).map(({ key }, at) => [key, at])));

/** In the order of the pool's slots, whatever order the database keeps them in. */
export async function readInOrder(db: Db, play: Play, entryIds: string[], slots?: Slot[]) {
  const places = slotPlaces(play);
  const placeOf = ({ slot }: PickView) => places.get(slot) ?? places.size;
  const picks = await play.engine.readPicks(db, play, entryIds, slots);
  return picks.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Call it in a snapshot. Undefined for someone who has no seat. */
export async function readSheet(db: Db, plays: PlayCache, poolId: string, userId: string) {
  const [entry] = await db.rows<Entry & { playVersion: number }>(hotSql`
    select e.id, e.pool_id, e.sheet_version, e.tiebreaker_pick, p.play_version
    from pool_participants e join pools p on p.id = e.pool_id
    where e.pool_id = ${poolId} and e.user_id = ${userId}`);
  if (!entry) return undefined;
  const play = await plays.at(db, poolId, entry.playVersion);
  return presentSheet(entry, await readInOrder(db, play, [entry.id]));
}

/** To the entrant's own stream, and no other: that is how their second device keeps up. */
export function announceSheet(tx: Tx, entry: Entry, picks: PickView[]) {
  publish(tx, `user:${entry.userId}`, 'entry:updated', presentSheet(entry, picks), entry.poolId);
  noteSave(tx, entry.poolId);
}

/** For picks that were changed by something other than their owner's save. */
export async function resendSheets(tx: Tx, play: Play, entryIds: string[]) {
  if (entryIds.length === 0) return;
  const picksOf = groupBy(await readInOrder(tx, play, entryIds), (pick) => pick.participantId);
  for (const entry of await tx.em.find(Entry, entryIds)) {
    entry.sheetVersion += 1;
    announceSheet(tx, entry, picksOf.get(entry.id) ?? []);
  }
}

import { groupBy } from '#domain/collections.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { forbidden } from '#domain/problem.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import type { Row } from '#server/platform/database/columns.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { oncePerLoad, slotsOf } from '../mechanics/loaded-pool.ts';
import { notYourEntry } from '../records/entrants.ts';
import { Entry } from '../records/entry.ts';
import { noteSave } from './save-hints.ts';

export const notAnEntrant = (entryId?: string) =>
  entryId ? notYourEntry() : forbidden('Join this pool to make picks');

export type SheetHead = Row<
  Pick<Entry, 'id' | 'poolId' | 'userId' | 'sheetVersion' | 'tiebreakerPick' | 'weekGuesses'>
>;

export const presentSheet = (entry: SheetHead, picks: PickView[]): SheetView => ({
  poolId: entry.poolId,
  entryId: entry.id,
  version: entry.sheetVersion,
  partial: false,
  picks,
  tiebreakerPick: entry.tiebreakerPick,
  weekTiebreakers: entry.weekGuesses ?? undefined,
});

const slotPlaces = oncePerLoad(
  (loaded) => new Map(slotsOf(loaded).map(({ key }, at) => [key, at])),
);

/** Returns picks in the order of the pool's slots, whatever order the database keeps them in. */
export async function readInOrder(db: Db, loaded: LoadedPool, entryIds: string[], slots?: Slot[]) {
  const places = slotPlaces(loaded);
  const placeOf = ({ slot }: PickView) => places.get(slot) ?? places.size;
  const picks = await loaded.engine.readPicks(db, loaded, entryIds, slots);
  return picks.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Sends a sheet to its owner's stream and no other, so that their other devices keep up. */
export function announceSheet(tx: Tx, entry: SheetHead, picks: PickView[]) {
  publish(tx, `user:${entry.userId}`, 'entry:updated', presentSheet(entry, picks), entry.id);
  noteSave(tx, entry.poolId);
}

export type SheetVersion = Pick<SheetView, 'entryId' | 'version'>;

export const keyOfVersion = ({ entryId, version }: SheetVersion) => `${entryId} ${version}`;

/** Storing the picks again would double a save's writing, so `SheetQueue.sheetAt` supplies them. */
export function announceSave(
  tx: Tx,
  { id, userId, sheetVersion }: Pick<SheetHead, 'id' | 'userId' | 'sheetVersion'>,
) {
  const buildFrom: SheetVersion = { entryId: id, version: sheetVersion };
  // Each save has a subject of its own, since a later one may hold other picks.
  publish(tx, `user:${userId}`, 'entry:updated', { buildFrom }, keyOfVersion(buildFrom));
}

/** Sends new versions of sheets that were changed by something other than their owner's save. */
export async function resendSheets(tx: Tx, loaded: LoadedPool, entryIds: string[]) {
  if (entryIds.length === 0) return;
  const picksOf = groupBy(await readInOrder(tx, loaded, entryIds), (pick) => pick.participantId);
  for (const entry of await tx.em.find(Entry, entryIds)) {
    entry.sheetVersion += 1;
    announceSheet(tx, entry, picksOf.get(entry.id) ?? []);
  }
}

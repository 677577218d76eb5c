import { forbidden } from '#domain/problem.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import type { Entry } from '../entries/entities.ts';
import type { Tx } from '../platform/database/database.ts';
import { publish } from '../streams/outbox.ts';

export const notAnEntrant = () => forbidden('Join this pool to make picks');

export const presentSheet = (entry: Entry, picks: PickView[]): SheetView => ({
  poolId: entry.poolId,
  entryId: entry.id,
  version: entry.sheetVersion,
  picks,
  tiebreakerPick: entry.tiebreakerPick,
});

/** To the entrant's own stream, and no other: that is how their second device keeps up. */
export function announceSheet(tx: Tx, entry: Entry, picks: PickView[]): SheetView {
  const sheet = presentSheet(entry, picks);
  publish(tx, `user:${entry.userId}`, 'entry:updated', sheet, entry.poolId);
  return sheet;
}

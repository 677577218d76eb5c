import { groupBy } from '#domain/collections.ts';
import { forbidden } from '#domain/problem.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { Entry } from '../entries/entities.ts';
import type { Play } from '../mechanics/engine.ts';
import type { Db, Tx } from '../platform/database/database.ts';
import { hotSql } from '../platform/database/sql.ts';
import { publish } from '../streams/outbox.ts';
import { noteSave } from './nudges.ts';
import type { PlayCache } from './play-cache.ts';

export const notAnEntrant = () => forbidden('Join this pool to make picks');

export const presentSheet = (entry: Entry, picks: PickView[]): SheetView => ({
  poolId: entry.poolId,
  entryId: entry.id,
  version: entry.sheetVersion,
  picks,
  tiebreakerPick: entry.tiebreakerPick,
});

/** Call it in a snapshot. Undefined for someone who has no seat. */
export async function readSheet(db: Db, plays: PlayCache, poolId: string, userId: string) {
  const [entry] = await db.rows<Entry & { playVersion: number }>(hotSql`
    select e.id, e.pool_id, e.sheet_version, e.tiebreaker_pick, p.play_version
    from pool_participants e join pools p on p.id = e.pool_id
    where e.pool_id = ${poolId} and e.user_id = ${userId}`);
  if (!entry) return undefined;
  const play = await plays.at(db, poolId, entry.playVersion);
  return presentSheet(entry, await play.engine.readPicks(db, play, [entry.id]));
}

/** To the entrant's own stream, and no other: that is how their second device keeps up. */
export function announceSheet(tx: Tx, entry: Entry, picks: PickView[]): SheetView {
  const sheet = presentSheet(entry, picks);
  publish(tx, `user:${entry.userId}`, 'entry:updated', sheet, entry.poolId);
  noteSave(tx, entry.poolId);
  return sheet;
}

/** For picks that were changed by something other than their owner's save. */
export async function resendSheets(tx: Tx, play: Play, entryIds: string[]) {
  if (entryIds.length === 0) return;
  const picksOf = groupBy(
    await play.engine.readPicks(tx, play, entryIds),
    (pick) => pick.participantId,
  );
  for (const entry of await tx.em.find(Entry, entryIds)) {
    entry.sheetVersion += 1;
    announceSheet(tx, entry, picksOf.get(entry.id) ?? []);
  }
}

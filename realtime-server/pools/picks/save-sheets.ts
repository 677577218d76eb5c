import { isLocked } from '#domain/pools/slots.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, invalid, Problem } from '#domain/problem.ts';
import type { RefusedPick, SavedSheet, SheetView } from '#domain/protocol/sheets.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import type { LoadedPool, SavedPicks, SavingEntry } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { userIdsOf } from '../records/ids.ts';
import { enterPickGate } from '../records/locks.ts';
import { noteSave } from './save-hints.ts';
import type { LoadedPoolCache } from './pool-cache.ts';
import { announceSave, presentSheet, readInOrder } from './sheet.ts';

export interface Submission {
  userId: string;
  body: { ifVersion?: number | undefined; [field: string]: unknown };
}

/** The outcome is undefined for a sender who has no seat. */
export type SheetOutcome = SavedSheet | Problem | undefined;

/** A game may have started a moment ago, so the pool must follow its fixtures before any save. */
export class FixtureNewsPending extends Error {}

/**
 * Saves a batch that has at most one sheet for each entry. A sender with no seat gets no outcome.
 * It never writes the pool's row or its stream, so that servers do not queue behind each other.
 */
export async function saveSheets(
  tx: Tx,
  loadedPools: LoadedPoolCache,
  poolId: string,
  sent: Submission[],
) {
  const outcomes = new Map<Submission | undefined, SheetOutcome>();
  await enterPickGate(tx, poolId);
  const entries = await lockEntries(tx, poolId, userIdsOf(sent));

  if (!entries[0]) return outcomes;
  if (entries[0].hasNews) throw new FixtureNewsPending();
  const loaded = await loadedPools.at(tx, poolId, entries[0].playVersion);

  const submissionOf = new Map<SavingEntry, Submission>();
  const bodies = new Map<SavingEntry, unknown>();
  for (const submission of sent) {
    const entry = entries.find(({ userId }) => userId === submission.userId);
    if (!entry) continue;
    submissionOf.set(entry, submission);
    const { ifVersion = entry.sheetVersion } = submission.body;
    if (isEnded(loaded.pool.status))
      outcomes.set(submission, conflict('pool_ended', 'This pool has ended'));
    else if (ifVersion !== entry.sheetVersion)
      outcomes.set(submission, conflict('sheet_changed', 'Your picks have changed meanwhile'));
    else bodies.set(entry, submission.body);
  }
  const savedSheets: SheetView[] = [];
  for (const [entry, picked] of await loaded.engine.savePicks(tx, loaded, bodies)) {
    const outcome =
      picked instanceof Problem ? picked : await finishSheet(tx, loaded, entry, picked);
    outcomes.set(submissionOf.get(entry), outcome);
    if (!(outcome instanceof Problem)) savedSheets.push(outcome);
  }
  await storeVersions(tx, poolId, savedSheets);
  return outcomes;
}

/** Locks every entry of these people, and returns them with the earliest bought first. */
function lockEntries(tx: Tx, poolId: string, userIds: string[]) {
  return tx.rows<SavingEntry & { playVersion: number; hasNews: boolean }>(hotSql`
    select e.id, e.pool_id, e.user_id, e.sheet_version, e.tiebreaker_pick, e.eliminated_week,
      p.play_version, exists (select from fixture_news where pool_id = ${poolId}) as has_news
    from pools p, pool_participants e
    where p.id = ${poolId} and e.pool_id = ${poolId} and e.user_id = any(${userIds})
    order by e.seat for no key update of e`);
}

async function finishSheet(tx: Tx, loaded: LoadedPool, before: SavingEntry, picked: SavedPicks) {
  const guess = judgeTiebreakerGuess(tx, loaded, before, picked);
  const saved = picked.sent - picked.refused.length;
  const locked = [...picked.refused, ...guess.refused];
  if (saved === 0 && !guess.saved) {
    return locked.length > 0
      ? nothingSaved(locked)
      : invalid('picks', 'There are no picks to save');
  }
  const entry = { ...before, sheetVersion: before.sheetVersion + 1, tiebreakerPick: guess.value };
  announceSave(tx, entry);
  const sheet = picked.namedPicks
    ? { ...presentSheet(entry, picked.namedPicks), partial: true }
    : presentSheet(entry, await readInOrder(tx, loaded, [entry.id]));
  return { saved, locked, ...sheet };
}

/** An unchanged guess counts as saved only if it came alone, so that late picks are still refused. */
function judgeTiebreakerGuess(tx: Tx, loaded: LoadedPool, entry: SavingEntry, picked: SavedPicks) {
  const guess = picked.tiebreakerPick;
  const slot = slotsOf(loaded).find(({ isTiebreaker }) => isTiebreaker);
  const kept = { value: entry.tiebreakerPick, saved: false, refused: [] };
  if (guess === undefined || !slot) return kept;
  const changed = guess !== entry.tiebreakerPick;
  if (changed && isLocked(slot, loaded.pool, tx.now()))
    return { ...kept, refused: [{ slot: slot.key, name: 'The tiebreaker', reason: 'locked' }] };
  return { value: guess, saved: changed || picked.sent === 0, refused: [] };
}

function nothingSaved(refused: RefusedPick[]) {
  const sentence = ({ name, reason }: RefusedPick) => `${name} is ${reason}`;
  const fields = Object.fromEntries(
    refused.map((pick) => [pick.gameId ?? pick.name, sentence(pick)]),
  );
  const named = refused.slice(0, 3).map(sentence).join('; ');
  const more = refused.length > 3 ? `; and ${refused.length - 3} more` : '';
  return conflict('picks_locked', `Nothing was saved: ${named}${more}`, fields);
}

async function storeVersions(tx: Tx, poolId: string, sheets: SheetView[]) {
  if (sheets.length === 0) return;
  const ids = sheets.map(({ entryId }) => entryId);
  const guesses = sheets.map(({ tiebreakerPick }) => tiebreakerPick);
  await tx.rows(hotSql`
    update pool_participants set sheet_version = sheet_version + 1,
      tiebreaker_pick = (${guesses}::int[])[array_position(${ids}::uuid[], id)]
    where id = any(${ids})`);
  noteSave(tx, poolId);
}

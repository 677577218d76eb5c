import { isEnded } from '#domain/pools/status.ts';
import type { WeekGuesses } from '#domain/pools/weekly.ts';
import { conflict, invalid, Problem } from '#domain/problem.ts';
import type { RefusedPick, SavedSheet, SheetView } from '#domain/protocol/sheets.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, json } from '#server/platform/database/sql.ts';
import { eachSheet } from '../mechanics/each-sheet.ts';
import type { LoadedPool, SavedPicks, SavingEntry } from '../mechanics/engine.ts';
import { userIdsOf } from '../records/ids.ts';
import { enterPickGate } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';
import { judgeGuesses, readWeekGuesses, type SentWeekGuesses } from './guesses.ts';
import { noteSave } from './save-hints.ts';
import type { LoadedPoolCache } from './pool-cache.ts';
import { announceSave, presentSheet, readInOrder } from './sheet.ts';

export interface Submission {
  userId: string;
  /** Without this, the sheet is that of the sender's first entry. */
  entryId?: string | undefined;
  body: {
    ifVersion?: number | undefined;
    weekTiebreakers?: WeekGuesses | undefined;
    [field: string]: unknown;
  };
}

/** The outcome is undefined for a sender who has no seat, or who names an entry that is not theirs. */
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
  for (const submission of sent) {
    const { userId, entryId } = submission;
    const entry = entries.find((one) => one.userId === userId && one.id === (entryId ?? one.id));
    if (entry) submissionOf.set(entry, submission);
  }

  const admitted = await eachSheet(submissionOf, ({ body }, entry) => {
    if (isEnded(loaded.pool.status)) throw conflict('pool_ended', 'This pool has ended');
    if ((body.ifVersion ?? entry.sheetVersion) !== entry.sheetVersion)
      throw conflict('sheet_changed', 'Your picks have changed meanwhile');
    return { body, weeks: readWeekGuesses(loaded, body.weekTiebreakers) };
  });
  const bodies = new Map<SavingEntry, unknown>();
  for (const [entry, one] of admitted) if (!(one instanceof Problem)) bodies.set(entry, one.body);
  const picks = await loaded.engine.savePicks(tx, loaded, bodies);

  const savedSheets: SheetView[] = [];
  for (const [entry, one] of admitted) {
    const picked = picks.get(entry);
    const outcome =
      one instanceof Problem
        ? one
        : !picked || picked instanceof Problem
          ? picked
          : await finishSheet(tx, loaded, entry, picked, one.weeks);
    outcomes.set(submissionOf.get(entry), outcome);
    if (outcome && !(outcome instanceof Problem)) savedSheets.push(outcome);
  }
  await storeVersions(tx, loaded.pool, savedSheets);
  return outcomes;
}

/** Locks every entry of these people, and returns them with the earliest bought first. */
function lockEntries(tx: Tx, poolId: string, userIds: string[]) {
  return tx.rows<SavingEntry & { playVersion: number; hasNews: boolean }>(hotSql`
    select e.id, e.pool_id, e.user_id, e.sheet_version, e.tiebreaker_pick, e.week_guesses,
      e.eliminated_week, p.play_version,
      exists (select from fixture_news where pool_id = ${poolId}) as has_news
    from pools p, pool_participants e
    where p.id = ${poolId} and e.pool_id = ${poolId} and e.user_id = any(${userIds})
    order by e.seat for no key update of e`);
}

async function finishSheet(
  tx: Tx,
  loaded: LoadedPool,
  before: SavingEntry,
  picked: SavedPicks,
  weeks: SentWeekGuesses,
) {
  const { tiebreakerPick, weekGuesses, ...guess } = judgeGuesses(
    loaded,
    before,
    picked,
    weeks,
    tx.now(),
  );
  const saved = picked.sent - picked.refused.length;
  const locked = [...picked.refused, ...guess.refused];
  if (saved === 0 && !guess.saved) {
    return locked.length > 0
      ? nothingSaved(locked)
      : invalid('picks', 'There are no picks to save');
  }
  const entry = { ...before, sheetVersion: before.sheetVersion + 1, tiebreakerPick, weekGuesses };
  announceSave(tx, entry);
  const sheet = picked.namedPicks
    ? { ...presentSheet(entry, picked.namedPicks), partial: true }
    : presentSheet(entry, await readInOrder(tx, loaded, [entry.id]));
  return { saved, locked, ...sheet };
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

async function storeVersions(tx: Tx, pool: Pool, sheets: SheetView[]) {
  if (sheets.length === 0) return;
  const ids = sheets.map(({ entryId }) => entryId);
  const guesses = sheets.map(({ tiebreakerPick }) => tiebreakerPick);
  await tx.rows(hotSql`
    update pool_participants set sheet_version = sheet_version + 1,
      tiebreaker_pick = (${guesses}::int[])[array_position(${ids}::uuid[], id)]
    where id = any(${ids})`);
  if (pool.weeklyTiebreaker) {
    const weekly = sheets.map(({ entryId: id, weekTiebreakers: guessed }) => ({ id, guessed }));
    await tx.rows(hotSql`
      update pool_participants e set week_guesses = guessed
      from jsonb_to_recordset(${json(weekly)}) as given (id uuid, guessed jsonb)
      where e.id = given.id and week_guesses is distinct from guessed`);
  }
  noteSave(tx, pool.id);
}

import { isLocked } from '#domain/pools/slots.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, invalid, Problem } from '#domain/problem.ts';
import type { RefusedPick, SavedSheet } from '#domain/protocol/sheets.ts';
import type { Entry } from '../records/entry.ts';
import { slotsOf, type Play, type SavedPicks } from '../mechanics/engine.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { enterPickGate } from '../records/locks.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { noteSave } from './nudges.ts';
import type { PlayCache } from './pool-cache.ts';
import { presentSheet, readInOrder } from './sheet.ts';

/** A guess that is merely repeated does not make a success of a batch whose picks were all late. */
function takeGuess(tx: Tx, play: Play, entry: Entry, guess: number | undefined, alone: boolean) {
  const slot = slotsOf(play).find(({ isTiebreaker }) => isTiebreaker);
  if (guess === undefined || !slot) return { saved: false, refused: [] };
  if (guess !== entry.tiebreakerPick && isLocked(slot, play.pool, tx.now())) {
    return {
      saved: false,
      refused: [{ slot: slot.key, name: 'The tiebreaker', reason: 'locked' }],
    };
  }
  const changed = guess !== entry.tiebreakerPick;
  entry.tiebreakerPick = guess;
  return { saved: changed || alone, refused: [] };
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

export interface Submission {
  userId: string;
  body: { ifVersion?: number | undefined; [field: string]: unknown };
}

export type SheetOutcome = SavedSheet | Problem | undefined;

export class BehindOnNews extends Error {}

function lockSeats(tx: Tx, poolId: string, userIds: string[]) {
  return tx.rows<Entry & { playVersion: number; hasNews: boolean }>(hotSql`
    select e.id, e.pool_id, e.user_id, e.sheet_version, e.tiebreaker_pick, e.eliminated_week,
      p.play_version, exists (select from fixture_news where pool_id = ${poolId}) as has_news
    from pools p, pool_participants e
    where p.id = ${poolId} and e.pool_id = ${poolId} and e.user_id = any(${userIds})
    order by e.id for no key update of e`);
}

async function finishSheet(tx: Tx, play: Play, entry: Entry, picked: SavedPicks) {
  const guess = takeGuess(tx, play, entry, picked.tiebreakerPick, picked.sent === 0);
  const saved = picked.sent - picked.refused.length;
  const locked = [...picked.refused, ...guess.refused];
  if (saved === 0 && !guess.saved) {
    return locked.length > 0
      ? nothingSaved(locked)
      : invalid('picks', 'There are no picks to save');
  }
  entry.sheetVersion += 1;
  // Storing the picks again would double a save's writing, so the event is filled in when it is sent.
  publish(
    tx,
    `user:${entry.userId}`,
    'entry:updated',
    null,
    `${entry.poolId} ${entry.sheetVersion}`,
  );
  const sheet = picked.named
    ? presentSheet(entry, picked.named, true)
    : presentSheet(entry, await readInOrder(tx, play, [entry.id]));
  return { saved, locked, ...sheet };
}

/** One sheet for each user. It never writes the pool's row or its stream, so servers do not queue. */
export async function saveSheets(tx: Tx, plays: PlayCache, poolId: string, sent: Submission[]) {
  const bodyOf = new Map(sent.map(({ userId, body }) => [userId, body]));
  const outcomes = new Map<string, SheetOutcome>();
  await enterPickGate(tx, poolId);
  const seats = await lockSeats(tx, poolId, [...bodyOf.keys()]);
  if (!seats[0]) return outcomes;
  if (seats[0].hasNews) throw new BehindOnNews();
  const play = await plays.at(tx, poolId, seats[0].playVersion);
  if (isEnded(play.pool.status)) {
    for (const { userId } of seats)
      outcomes.set(userId, conflict('pool_ended', 'This pool has ended'));
    return outcomes;
  }

  const sheets = new Map<Entry, unknown>();
  for (const entry of seats) {
    const body = bodyOf.get(entry.userId);
    if ((body?.ifVersion ?? entry.sheetVersion) === entry.sheetVersion) sheets.set(entry, body);
    else outcomes.set(entry.userId, conflict('sheet_changed', 'Your picks have changed meanwhile'));
  }
  for (const [entry, picked] of await play.engine.savePicks(tx, play, sheets)) {
    const refused = picked instanceof Problem;
    outcomes.set(entry.userId, refused ? picked : await finishSheet(tx, play, entry, picked));
  }
  const saved = seats.filter(({ userId }) => !(outcomes.get(userId) instanceof Problem));
  if (saved.length === 0) return outcomes;
  const ids = saved.map(({ id }) => id);
  const guesses = saved.map(({ tiebreakerPick }) => tiebreakerPick);
  await tx.rows(hotSql`
    update pool_participants set sheet_version = sheet_version + 1,
      tiebreaker_pick = (${guesses}::int[])[array_position(${ids}::uuid[], id)]
    where id = any(${ids})`);
  noteSave(tx, poolId);
  return outcomes;
}

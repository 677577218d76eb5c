import { LockMode } from '@mikro-orm/core';
import { isLocked } from '#domain/pools/slots.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, invalid } from '#domain/problem.ts';
import type { RefusedPick } from '#domain/protocol/sheets.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { Entry } from '../entries/entities.ts';
import { followWaitingNews } from '../fixtures/follow.ts';
import type { Play } from '../mechanics/engine.ts';
import type { Tx } from '../platform/database/database.ts';
import type { Site } from '../platform/site.ts';
import { visiblePool } from '../pools/access.ts';
import { enterPickGate } from '../pools/locks.ts';
import { loadPlay, slotsOf } from '../pools/play.ts';
import { announceSheet, notAnEntrant } from './sheet.ts';

/** A guess that is merely repeated does not make a success of a batch whose picks were all late. */
function saveGuess(tx: Tx, play: Play, entry: Entry, guess: number | undefined, alone: boolean) {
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

/** Never writes the pool's row or its stream, so entrants do not queue at a deadline. */
async function saveSheet(tx: Tx, poolId: string, viewer: Viewer, body: unknown) {
  await enterPickGate(tx, poolId);
  const mine = { poolId, userId: viewer.id };
  const entry = await tx.em.findOne(Entry, mine, { lockMode: LockMode.PESSIMISTIC_WRITE });
  const pool = await visiblePool(tx, poolId, viewer);
  if (!entry) throw notAnEntrant();
  if (isEnded(pool.status)) throw conflict('pool_ended', 'This pool has ended');

  const play = await loadPlay(tx, pool);
  const { sent, refused, tiebreakerPick } = await play.engine.savePicks(tx, play, entry, body);
  const guess = saveGuess(tx, play, entry, tiebreakerPick, sent === 0);
  const saved = sent - refused.length;
  const locked = [...refused, ...guess.refused];
  if (saved === 0 && !guess.saved) {
    throw locked.length > 0 ? nothingSaved(locked) : invalid('picks', 'picks must not be empty');
  }

  entry.sheetVersion += 1;
  const sheet = announceSheet(tx, entry, await play.engine.readPicks(tx, play, [entry.id]));
  return { ...sheet, saved, locked };
}

export async function submitSheet({ db }: Site, poolId: string, viewer: Viewer, body: unknown) {
  await followWaitingNews(db, poolId);
  return db.transaction((tx) => saveSheet(tx, poolId, viewer, body));
}

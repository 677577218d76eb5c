import type { z } from 'zod';
import { isEnded } from '#domain/pools/status.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { conflict } from '#domain/problem.ts';
import type { resultsBase } from '#domain/protocol/results.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { broadcast } from '../notifications/broadcast.ts';
import type { Tx } from '../platform/database/database.ts';
import { visiblePool } from '../pools/access.ts';
import { announcePool, announceStandings } from '../pools/announce.ts';
import { lockWholePool } from '../pools/locks.ts';
import { appendToLog } from '../pools/log.ts';
import { hiddenSlots, passLocks } from '../pools/pass-locks.ts';
import { loadPlayToChange } from '../pools/play.ts';
import { refreshTimetable } from '../pools/timetable.ts';
import { payOut } from './pay-out.ts';
import { reviewPlay } from './review.ts';
import { gradeGuesses, recordAnswer } from './tiebreaker.ts';

const ended = () => conflict('pool_ended', 'This pool has ended, so nothing in it can change');

async function lockPlay(tx: Tx, poolId: string, actor: Viewer) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, actor);
  if (pool.status === 'awaiting_funding') throw conflict('not_open', 'This pool is not funded yet');
  return loadPlayToChange(tx, pool);
}

/** Entering a result again changes nothing, and a correction is simply a new result. */
export async function recordResults(
  tx: Tx,
  poolId: string,
  actor: Viewer,
  body: z.output<typeof resultsBase>,
) {
  const play = await lockPlay(tx, poolId, actor);
  const { pool, engine } = play;
  const hidden = hiddenSlots(play);
  const changes = [
    ...(await engine.recordResults(tx, play, body)),
    ...recordAnswer(tx, play, body.tiebreakerAnswer),
  ];
  if (changes.length === 0) return { pool, changed: 0 };
  if (isEnded(pool.status)) throw ended();

  await appendToLog(
    tx,
    poolId,
    actor,
    changes.map(({ correction, message }) => ({
      kind: correction ? 'correction' : 'result',
      message,
    })),
  );
  const weeks = weeksOf(changes);
  const which = weeks.length === 1 ? `${weeks[0]} results` : 'Results';
  const corrected = changes.some(({ correction }) => correction);
  broadcast(tx, {
    poolId,
    type: 'results_posted',
    thread: `results:${poolId}`,
    title: corrected ? 'Results corrected' : 'Results posted',
    message: `${which} ${corrected ? 'were corrected' : 'are in'} for ${pool.name}.`,
  });

  await gradeGuesses(tx, play);
  await passLocks(tx, play, hidden);
  await reviewPlay(tx, play, { restartWindow: true });
  refreshTimetable(play);
  announcePool(tx, pool);
  announceStandings(tx, pool);
  return { pool, changed: changes.length };
}

/** Skips the review window, or finishes the pool early on what has been played. */
export async function settleNow(tx: Tx, poolId: string, actor: Viewer) {
  const play = await lockPlay(tx, poolId, actor);
  if (play.pool.status === 'cancelled') throw ended();
  if (play.pool.status === 'completed') return play.pool;
  await passLocks(tx, play);
  await payOut(tx, play, actor);
  return play.pool;
}

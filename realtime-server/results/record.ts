import type { z } from 'zod';
import { isEnded } from '#domain/pools/status.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { conflict } from '#domain/problem.ts';
import type { resultsBase } from '#domain/protocol/results.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { catchUpWithFixtures } from '../fixtures/link.ts';
import type { Play, ResultChange } from '../mechanics/engine.ts';
import { broadcast } from '../notifications/broadcast.ts';
import { notifyAdmins } from '../notifications/notify.ts';
import type { Tx } from '../platform/database/database.ts';
import { visiblePool } from '../pools/access.ts';
import { announceStandings } from '../pools/announce.ts';
import type { Pool } from '../pools/entities.ts';
import { lockWholePool } from '../pools/locks.ts';
import { appendToLog, type Actor } from '../pools/log.ts';
import { hiddenSlots, passLocks } from '../pools/pass-locks.ts';
import { loadPlayToChange } from '../pools/play.ts';
import { limitCreator, recordRuling, requireGrader } from './authority.ts';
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

export async function logResults(tx: Tx, pool: Pool, actor: Actor | null, changes: ResultChange[]) {
  if (changes.length === 0) return;
  await appendToLog(
    tx,
    pool.id,
    actor,
    changes.map(({ correction, message, subject }) => ({
      subject,
      kind: correction ? 'correction' : 'result',
      message,
    })),
  );
  const weeks = weeksOf(changes);
  const which = weeks.length === 1 ? `${weeks[0]} results` : 'Results';
  const corrected = changes.some(({ correction }) => correction);
  broadcast(tx, {
    poolId: pool.id,
    type: 'results_posted',
    thread: `results:${pool.id}`,
    title: corrected ? 'Results corrected' : 'Results posted',
    message: `${which} ${corrected ? 'were corrected' : 'are in'} for ${pool.name}.`,
  });
}

/** What follows any result: reveals, the end of play, and word to every screen. */
export async function concludeResults(
  tx: Tx,
  play: Play,
  hiddenBefore: ReadonlySet<string>,
  review: { restartWindow: boolean },
) {
  await gradeGuesses(tx, play);
  await passLocks(tx, play, hiddenBefore);
  await reviewPlay(tx, play, review);

  announceStandings(tx, play.pool);
}

/** Each change restarts the review window, so unwatched a creator could put off the payout for ever. */
const reportLateChange = (tx: Tx, { id: poolId, name }: Pool) =>
  notifyAdmins(tx, {
    poolId,
    type: 'disputed',
    thread: `late:${poolId}`,
    title: 'A payout was put back',
    message: `The creator of ${name} changed a result after play was over.`,
  });

/** Entering a result again changes nothing, and a correction is simply a new result. */
export async function recordResults(
  tx: Tx,
  poolId: string,
  actor: Viewer,
  body: z.output<typeof resultsBase>,
) {
  const play = await lockPlay(tx, poolId, actor);
  const { pool, engine } = play;
  requireGrader(pool, actor);
  const hidden = hiddenSlots(play);
  const checkCreator = actor.isAdmin ? undefined : await limitCreator(tx, play);
  const changes = [
    ...(await engine.recordResults(tx, play, body)),
    ...recordAnswer(tx, play, body.tiebreakerAnswer),
  ];
  if (changes.length === 0) return { pool, changed: 0 };
  if (isEnded(pool.status)) throw ended();

  const subjects = changes.map(({ subject }) => subject);
  if (checkCreator) checkCreator(changes);
  else recordRuling(play, subjects, 'administrator');

  const takenBack = play.games.filter(
    ({ id, resultSource }) => subjects.includes(id) && !resultSource,
  );
  if (takenBack.length > 0) await catchUpWithFixtures(tx, poolId);
  if (checkCreator && pool.status === 'settling') await reportLateChange(tx, pool);
  await logResults(tx, pool, actor, changes);
  await concludeResults(tx, play, hidden, { restartWindow: true });
  return { pool, changed: changes.length };
}

/** Skips the review window, or finishes the pool early on what has been played. */
export async function settleNow(tx: Tx, poolId: string, actor: Viewer) {
  const play = await lockPlay(tx, poolId, actor);
  if (play.pool.status === 'cancelled') throw ended();
  if (play.pool.status === 'completed') return play.pool;
  if (play.pool.disputed) throw conflict('disputed', 'Decide the open disputes first');
  await passLocks(tx, play);
  await payOut(tx, play, actor);
  return play.pool;
}

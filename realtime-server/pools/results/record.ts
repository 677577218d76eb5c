import { may, requireRight } from '#domain/pools/policy.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict } from '#domain/problem.ts';
import type { ResultsBody } from '#domain/protocol/results.ts';
import { notifyAdmins } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { catchUpWithFixtures } from '../fixtures/link.ts';
import { advancePool, type Review } from '../lifecycle/advance.ts';
import { weeksChangedBy } from '../lifecycle/finish-weeks.ts';
import { noteLocks, revealLockedPicks, type NotedLocks } from '../lifecycle/reveal.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { payOutSeason } from '../prizes/pay-out.ts';
import { visiblePool } from '../records/access.ts';
import { announceStandings } from '../records/announce.ts';
import { lockWholePool } from '../records/locks.ts';
import type { Pool } from '../records/pool.ts';
import { gradeTiebreakerGuesses, recordTiebreakerAnswer } from '../standings/tiebreaker.ts';
import { logResults, tellEntrants } from './announce.ts';
import { guardCreatorResults, recordWhoDecided } from './authority.ts';

const poolEnded = () => conflict('pool_ended', 'This pool has ended, so nothing in it can change');

export async function lockPoolToGrade(tx: Tx, poolId: string, actor: Viewer) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, actor);
  if (pool.status === 'awaiting_funding') throw conflict('not_open', 'This pool is not funded yet');
  requireRight(actor, 'enter_results', pool);
  return loadPool(tx, pool);
}

/** Entering a result again changes nothing, and a correction is simply a new result. */
export async function recordResults(tx: Tx, loaded: LoadedPool, actor: Viewer, body: ResultsBody) {
  const { pool, engine } = loaded;
  const { standingsVersion } = pool;
  const locks = noteLocks(loaded);
  const overrules = may(actor, 'overrule', pool);
  const checkCreator = overrules ? undefined : await guardCreatorResults(tx, loaded);
  const changes = [
    ...(await engine.recordResults(tx, loaded, body)),
    ...recordTiebreakerAnswer(tx, loaded, body.tiebreakerAnswer),
  ];
  if (changes.length === 0) return changes;
  if (isEnded(pool.status)) throw poolEnded();
  requireSeen(standingsVersion, body.standingsVersion);

  const subjects = changes.map(({ subject }) => subject);
  checkCreator?.(changes);
  if (overrules) recordWhoDecided(tx, loaded, subjects, 'administrator');

  // A game whose result was taken back follows its real fixture again.
  const takenBack = loaded.games.filter(
    ({ id, resultSource }) => subjects.includes(id) && !resultSource,
  );
  if (takenBack.length > 0) await catchUpWithFixtures(tx, pool.id);
  const changedWeeks = weeksChangedBy(changes);
  if (!overrules) {
    pool.staff = pool.staff.map((one) =>
      one.userId === actor.id ? { ...one, graded: true } : one,
    );
    const inReview = pool.finishedWeeks.some(
      ({ week, paysAt }) => paysAt && changedWeeks.includes(week),
    );
    if (inReview || pool.status === 'settling') await reportLateChange(tx, pool, actor);
  }
  await logResults(tx, pool, actor, changes);
  await concludeResults(tx, loaded, locks, {
    restartWindow: true,
    changedWeeks,
  });
  await tellEntrants(tx, loaded, changes);
  return changes;
}

/** Every result raises the standings' version, so an older one means that the sender missed one. */
function requireSeen(present: number, seen: number | undefined) {
  if (seen === undefined || seen === present) return;
  const message = 'This pool has changed since you looked. Check it, and try again';
  throw conflict('stale_results', message);
}

/** Each change restarts the review window, so an unwatched creator could put off the payout. */
const reportLateChange = (tx: Tx, { id: poolId, name, creatorId, status }: Pool, actor: Viewer) =>
  notifyAdmins(tx, {
    poolId,
    type: 'disputed',
    thread: `late:${poolId}`,
    title: 'A payout was put back',
    message: `${actor.id === creatorId ? 'The creator' : 'A co-commissioner'} of ${name} changed a result after ${status === 'settling' ? 'play' : 'its week'} was over.`,
  });

/** Reveals picks, ends play if it is over, and tells every screen. Call it after any result. */
export async function concludeResults(
  tx: Tx,
  loaded: LoadedPool,
  locksBefore: NotedLocks,
  review: Review,
) {
  await gradeTiebreakerGuesses(tx, loaded);
  await revealLockedPicks(tx, loaded, locksBefore);
  await advancePool(tx, loaded, review);

  announceStandings(tx, loaded.pool);
}

/** Skips the review window, or finishes the pool early on what has been played. */
export async function settleNow(tx: Tx, loaded: LoadedPool, actor: Viewer, seenVersion?: number) {
  const { pool } = loaded;
  if (pool.status === 'cancelled') throw poolEnded();
  if (pool.status === 'completed') return;
  if (pool.disputed) throw conflict('disputed', 'Decide the open disputes first');
  requireSeen(pool.standingsVersion, seenVersion);
  const missing = loaded.engine.whyNotSettle?.(loaded);
  if (missing) throw conflict('results_missing', missing);
  await revealLockedPicks(tx, loaded);
  await payOutSeason(tx, loaded, actor);
}

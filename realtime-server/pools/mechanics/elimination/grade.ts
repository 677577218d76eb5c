import { isDeepStrictEqual } from 'node:util';
import { playSeason } from '#domain/mechanics/elimination/play-season.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { announceStandings } from '#server/pools/records/announce.ts';
import { loadEntrants } from '#server/pools/records/entrants.ts';
import { announceBoard } from '../loaded-pool.ts';
import { type LoadedSurvivor, loadRunners, recordOf, weeksIn } from './board.ts';
import { reviewExcuses } from './excuses.ts';
import { noticesFor } from './notices.ts';
import { holdRefundedRebuys, refundNeedlessRebuys } from './refunds.ts';

const UNGRADED = { complete: false, skipped: false, endsPlay: false, hold: null, nobodyIn: false };

function storeWeeks(tx: Tx, loaded: LoadedSurvivor, played: ReturnType<typeof playSeason>) {
  const everyoneOut = [...played.runs.values()].every((run) => run.eliminatedWeek !== null);
  for (const { number, complete, options } of played.weeks) {
    const hold = played.hold?.week === weekName(number) ? played.hold : null;
    const graded = {
      complete,
      skipped: complete && options.size === 0,
      endsPlay: number === played.finalWeek,
      hold,
      nobodyIn: hold !== null && everyoneOut,
    };
    const stored = { ...UNGRADED, ...loaded.board.find(({ week }) => week === number) };
    if (isDeepStrictEqual({ ...stored, ...graded }, stored)) continue;
    Object.assign(recordOf(tx, loaded, number), graded);
    announceBoard(tx, loaded);
  }
}

/** Plays the season out from every pick and result, and stores and announces what differs. */
export async function gradeSeason(tx: Tx, loaded: LoadedSurvivor) {
  const { pool } = loaded;
  const season = { weeks: weeksIn(loaded), rules: pool, at: pool.lockedThrough };
  const runners = await loadRunners(tx, await loadEntrants(tx, pool.id));
  // Each of these steps can change who is in or may rebuy, and so whether play is over.
  let played = playSeason(runners, season);
  const replayIf = (changed: boolean) => (played = changed ? playSeason(runners, season) : played);
  replayIf(reviewExcuses(tx, loaded, runners, played.runs, season));
  replayIf(holdRefundedRebuys(tx, pool, runners, played.runs));
  replayIf(await refundNeedlessRebuys(tx, pool, runners, played.runs));
  storeWeeks(tx, loaded, played);

  const { runs, weeks, finalWeek } = played;
  const moved = runners.flatMap((runner) => {
    const { entry } = runner;
    const run = runs.get(runner);
    const same =
      run?.score === entry.score &&
      run.eliminatedWeek === entry.eliminatedWeek &&
      run.wipeOutWeek === entry.wipeOutWeek &&
      runner.rebuyWeek === entry.rebuyWeek &&
      runner.rebuyHeldUntil === entry.rebuyHeldUntil;
    return run && !same ? { runner, run } : [];
  });
  if (moved.length === 0) return;

  // Those who agreed to a split did so with other survivors in mind.
  if (moved.some(({ runner, run }) => run.eliminatedWeek !== runner.entry.eliminatedWeek)) {
    for (const record of loaded.board.filter(({ splitVotes }) => splitVotes.length > 0)) {
      record.splitVotes = [];
      announceBoard(tx, loaded);
    }
  }

  const tallies = moved.map(({ runner, run }) => ({
    id: runner.entry.id,
    score: run.score,
    week: run.eliminatedWeek,
    wiped: run.wipeOutWeek,
    held: runner.rebuyHeldUntil,
  }));
  await tx.rows(sql`
    update pool_participants e set current_score = t.score, eliminated_week = t.week,
      wipe_out_week = t.wiped, rebuy_held_until = t.held
    from jsonb_to_recordset(${json(tallies)})
      as t (id uuid, score int, week int, wiped int, held timestamptz)
    where e.id = t.id`);
  announceStandings(tx, pool);
  await notify(
    tx,
    moved.flatMap(({ runner, run }) =>
      noticesFor(runner, run, pool, { ...season, weeks }, finalWeek !== null).map((told) => ({
        ...told,
        userId: runner.entry.userId,
        poolId: pool.id,
      })),
    ),
  );
}

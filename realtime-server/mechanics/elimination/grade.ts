import { playSeason } from '#domain/mechanics/elimination/season.ts';
import { loadEntrants } from '../../entries/queries.ts';
import { potAccount, userAccount } from '../../ledger/accounts.ts';
import { post } from '../../ledger/post.ts';
import { notify } from '../../notifications/notify.ts';
import type { Tx } from '../../platform/database/database.ts';
import { json, sql } from '../../platform/database/sql.ts';
import { announceBoard, announcePool, announceStandings } from '../../pools/announce.ts';
import type { Pool } from '../../pools/entities.ts';
import { loadRunners, recordOf, weeksIn, type EntryRunner, type SurvivorPlay } from './board.ts';
import { reviewExcuses } from './excuses.ts';
import { noticesFor } from './notices.ts';

async function refundRebuys(tx: Tx, pool: Pool, runners: EntryRunner[]) {
  if (runners.length === 0) return;
  const { id: poolId, entryFee: sats } = pool;
  await tx.rows(sql`
    update pool_participants set rebuy_week = null, paid_sats = paid_sats - ${sats}
    where id = any(${runners.map(({ entry }) => entry.id)})`);
  await post(
    tx,
    runners.map(({ entry }) => ({
      key: `rebuy-refund:${entry.id}:${entry.sheetVersion}`,
      kind: 'refund',
      from: potAccount(poolId),
      to: userAccount(entry.userId),
      sats,
      poolId,
    })),
  );
  pool.prizePool -= sats * runners.length;
  for (const runner of runners) runner.rebuyWeek = null;
  announcePool(tx, pool);
}

/** Plays the season out from every pick and result, and stores and announces what differs. */
export async function gradeSeason(tx: Tx, play: SurvivorPlay) {
  const { pool } = play;
  const season = { weeks: weeksIn(play), rules: pool, at: pool.lockedThrough };
  const runners = await loadRunners(tx, await loadEntrants(tx, pool.id));
  const first = playSeason(runners, season);
  const { runs, weeks, finalWeek } = reviewExcuses(tx, play, runners, first.runs, season)
    ? playSeason(runners, season)
    : first;

  for (const [index, { number, complete }] of weeks.entries()) {
    const endsPlay = number === finalWeek;
    const stored = play.board.find(({ week }) => week === number);
    if (complete === season.weeks[index]?.complete && endsPlay === (stored?.endsPlay ?? false))
      continue;
    Object.assign(recordOf(tx, play, number), { complete, endsPlay });
    announceBoard(tx, play);
  }

  const needless = runners.filter(
    (runner) => runner.rebuyWeek !== null && !runs.get(runner)?.rebuyApplied,
  );
  await refundRebuys(tx, pool, needless);
  const moved = runners.flatMap((runner) => {
    const { entry } = runner;
    const run = runs.get(runner);
    const same =
      run?.score === entry.score &&
      run.eliminatedWeek === entry.eliminatedWeek &&
      runner.rebuyWeek === entry.rebuyWeek;
    return run && !same ? { runner, run } : [];
  });
  if (moved.length === 0) return;

  // Those who agreed to a split did so with other survivors in mind.
  if (moved.some(({ runner, run }) => run.eliminatedWeek !== runner.entry.eliminatedWeek)) {
    for (const record of play.board.filter(({ splitVotes }) => splitVotes.length > 0)) {
      record.splitVotes = [];
      announceBoard(tx, play);
    }
  }

  const tallies = moved.map(({ runner, run }) => ({
    id: runner.entry.id,
    score: run.score,
    week: run.eliminatedWeek,
  }));
  await tx.rows(sql`
    update pool_participants e set current_score = t.score, eliminated_week = t.week
    from jsonb_to_recordset(${json(tallies)}) as t (id uuid, score int, week int) where e.id = t.id`);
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

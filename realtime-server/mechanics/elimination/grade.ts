import {
  closedWeeks,
  playSeason,
  rebuyBar,
  type Run,
  type Season,
} from '#domain/mechanics/elimination/season.ts';
import { formatSats } from '#domain/money/sats.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { conflict } from '#domain/problem.ts';
import { loadEntrants } from '../../entries/queries.ts';
import { potAccount, userAccount } from '../../ledger/accounts.ts';
import { post } from '../../ledger/post.ts';
import { notify, type Notice } from '../../notifications/notify.ts';
import type { Tx } from '../../platform/database/database.ts';
import { json, sql } from '../../platform/database/sql.ts';
import { announceBoard, announcePool, announceStandings } from '../../pools/announce.ts';
import type { Pool } from '../../pools/entities.ts';
import { loadRunners, recordOf, weeksIn, type EntryRunner, type SurvivorPlay } from './board.ts';
import { ClosedWeek } from './entities.ts';

type Runs = ReadonlyMap<unknown, Run>;
type Told = Omit<Notice, 'poolId'>;

/**
 * Someone whom a correction brings back is excused the weeks that closed while they were out.
 * The weeks that had closed before are noted as they go out, or a result that was entered wrongly
 * and put right at once would wipe out every later loss.
 */
function reviewExcuses(
  tx: Tx,
  play: SurvivorPlay,
  runners: EntryRunner[],
  runs: Runs,
  season: Season,
) {
  let anyExcused = false;
  for (const runner of runners) {
    const was = runner.entry.eliminatedWeek ?? Infinity;
    const is = runs.get(runner)?.eliminatedWeek ?? Infinity;
    if (is === was) continue;
    const restored = is > was;
    // A creator could otherwise sit out the season behind a loss of their own making.
    if (
      restored &&
      play.pool.resultsBy === 'creator' &&
      runner.entry.userId === play.pool.creatorId
    )
      continue;
    for (const week of closedWeeks(runner, Math.min(was, is), season)) {
      if (runner.excused.has(week) || runner.answerable.has(week)) continue;
      if (!restored && week > was) continue;
      if (restored && play.byCreator)
        throw conflict(
          'result_ruled',
          'That would excuse someone weeks that have locked, so an administrator must correct it',
        );
      (restored ? runner.excused : runner.answerable).add(week);
      tx.em.create(ClosedWeek, { participantId: runner.entry.id, week, excused: restored });
      anyExcused ||= restored;
    }
  }
  return anyExcused;
}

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

function news(
  runner: EntryRunner,
  { eliminatedWeek: outIn }: Run,
  pool: Pool,
  season: Season,
  over: boolean,
): Told[] {
  const { entry } = runner;
  const told: Told[] = [];
  const refunded = entry.rebuyWeek !== runner.rebuyWeek;
  if (refunded) {
    const returned =
      pool.entryFee > 0 ? ` ${formatSats(pool.entryFee)} went back to your balance.` : '';
    const message = `A correction in ${pool.name} undid your rebuy.${returned}`;
    told.push({ type: 'refund', title: 'Refund', message });
  }
  const moved = outIn !== entry.eliminatedWeek;
  if (outIn === null) {
    const message = `A new result in ${pool.name} undid your elimination.`;
    return moved ? [...told, { type: 'restored', title: 'You are back in', message }] : told;
  }

  if (moved) {
    const message = `You went out of ${pool.name} in ${weekName(outIn)}.`;
    told.push({ type: 'eliminated', title: 'Eliminated', message });
  }
  if ((moved || refunded) && !over && !rebuyBar(runner, outIn, season)) {
    const message = `Buy back into ${pool.name} for ${formatSats(pool.entryFee)}, and pick in ${weekName(outIn + 1)}.`;
    told.push({ type: 'rebuy_open', title: 'Rebuy open', message });
  }
  return told;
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
      news(runner, run, pool, { ...season, weeks }, finalWeek !== null).map((told) => ({
        ...told,
        userId: runner.entry.userId,
        poolId: pool.id,
      })),
    ),
  );
}

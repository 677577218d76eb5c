import { POINT } from '#domain/pools/standings.ts';
import { loadPlayers, respellPicks, type SurvivorPlayer } from './players.ts';
import { notifyCrowd } from '#server/people/notifications/crowds.ts';
import { chunksOf } from '#domain/collections.ts';
import { mapInSlices, runInSlices } from '#server/platform/clock.ts';
import {
  type PlayedSeason,
  playSeasonInSteps,
  type SeasonOutcome,
} from '#domain/mechanics/elimination/play-season.ts';
import { findMidWeekChanges, noteGrading } from './mid-week.ts';
import type { Season } from '#domain/mechanics/elimination/season.ts';
import { isDeepStrictEqual } from 'node:util';
import { weekName } from '#domain/pools/weeks.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { announceStandings } from '#server/pools/records/announce.ts';
import { announceBoard } from '../loaded-pool.ts';
import { type LoadedSurvivor, weekRecordOf, weeksIn } from './board.ts';
import { holdRefundedRebuys, refundNeedlessRebuys, reviewExcuses } from './corrections.ts';
import { noticesFor } from './notices.ts';

const ROWS_AT_ONCE = 5000;

const sameWeeks = (a: readonly number[], b: readonly number[] | null) =>
  a.join() === (b?.join() ?? '');

/** Grades those whom the latest results and locks can have moved. */
export async function gradeWhatIsNew(tx: Tx, loaded: LoadedSurvivor) {
  const { gaining, toPlay } = (await findMidWeekChanges(tx, loaded.pool, seasonOf(loaded))) ?? {};
  if (gaining) {
    await tx.rows(
      sql`update pool_participants e set current_score = current_score + ${POINT} where ${gaining}`,
    );
    announceStandings(tx, loaded.pool);
  }
  await gradeSeason(tx, loaded, toPlay);
}

const seasonOf = (loaded: LoadedSurvivor): Season => ({
  weeks: weeksIn(loaded),
  rules: loaded.pool,
  at: loaded.pool.lockedThrough,
});

/** Plays the season out from every pick and result, and stores and announces what differs. */
export async function gradeSeason(tx: Tx, loaded: LoadedSurvivor, entryIds?: string[]) {
  const { pool } = loaded;
  const season = seasonOf(loaded);
  const { players, spellings } = await loadPlayers(tx, pool.id, entryIds);
  if (!entryIds) await respellPicks(tx, loaded, spellings);
  const play = () => runInSlices(playSeasonInSteps(players, season));
  // Each of these steps can change who is in or may rebuy, and so whether play is over.
  let played = await play();
  if (await reviewExcuses(tx, loaded, players, played.outcomes, season)) played = await play();
  if (holdRefundedRebuys(tx, pool, players, played.outcomes)) played = await play();
  if (await refundNeedlessRebuys(tx, pool, players, played.outcomes)) played = await play();
  storeWeeks(tx, loaded, played);
  const { outcomes, weeks, finalWeek } = played;
  const asPlayed = { ...season, weeks };
  await noteGrading(tx, pool.id, asPlayed);

  const compared = await mapInSlices(players, (player) => {
    const { entry } = player;
    const outcome = outcomes.get(player);
    const same =
      outcome?.score === entry.score &&
      outcome.eliminatedWeek === entry.eliminatedWeek &&
      outcome.wipeOutWeek === entry.wipeOutWeek &&
      sameWeeks(outcome.spareLivesLost, entry.spareLivesLost) &&
      player.rebuyWeek === entry.rebuyWeek &&
      player.rebuyHeldUntil === entry.rebuyHeldUntil;
    return outcome && !same ? { player, outcome } : undefined;
  });
  const moved = compared.filter((one) => one !== undefined);
  if (moved.length === 0) return;

  // Those who agreed to a split did so with other survivors in mind.
  if (moved.some(({ player, outcome }) => outcome.eliminatedWeek !== player.entry.eliminatedWeek)) {
    for (const record of loaded.board.filter(({ splitVotes }) => splitVotes.length > 0)) {
      record.splitVotes = [];
      announceBoard(tx, loaded);
    }
  }

  announceStandings(tx, pool);
  for (const batch of chunksOf(moved, ROWS_AT_ONCE)) {
    await storeTallies(tx, batch);
    const notices = await mapInSlices(batch, ({ player, outcome }) =>
      noticesFor(player, outcome, pool, asPlayed, finalWeek !== null).map((notice) =>
        Object.assign(notice, { userId: player.entry.userId, poolId: pool.id }),
      ),
    );
    await notifyCrowd(tx, notices.flat());
  }
}

function storeTallies(tx: Tx, moved: { player: SurvivorPlayer; outcome: SeasonOutcome }[]) {
  const tallies = moved.map(({ player, outcome }) => ({
    id: player.entry.id,
    score: outcome.score,
    week: outcome.eliminatedWeek,
    wiped: outcome.wipeOutWeek,
    held: player.rebuyHeldUntil,
    lost: outcome.spareLivesLost.length > 0 ? outcome.spareLivesLost : null,
  }));
  return tx.rows(sql`
    update pool_participants e set current_score = t.score, eliminated_week = t.week,
      wipe_out_week = t.wiped, rebuy_held_until = t.held, spare_lives_lost = t.lost
    from jsonb_to_recordset(${json(tallies)})
      as t (id uuid, score int, week int, wiped int, held timestamptz, lost jsonb)
    where e.id = t.id`);
}

const UNGRADED = { complete: false, skipped: false, endsPlay: false, hold: null, nobodyIn: false };

function storeWeeks(tx: Tx, loaded: LoadedSurvivor, played: PlayedSeason) {
  const everyoneOut = [...played.outcomes.values()].every(
    (outcome) => outcome.eliminatedWeek !== null,
  );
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
    Object.assign(weekRecordOf(tx, loaded, number), graded);
    announceBoard(tx, loaded);
  }
}

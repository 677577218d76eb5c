import { isDeepStrictEqual } from 'node:util';
import { playSeason } from '#domain/mechanics/elimination/play-season.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { announceStandings } from '#server/pools/records/announce.ts';
import { loadEntrants } from '#server/pools/records/entrants.ts';
import { announceBoard } from '../loaded-pool.ts';
import { type LoadedSurvivor, loadPlayers, weekRecordOf, weeksIn } from './board.ts';
import { holdRefundedRebuys, refundNeedlessRebuys, reviewExcuses } from './corrections.ts';
import { noticesFor } from './notices.ts';

/** Plays the season out from every pick and result, and stores and announces what differs. */
export async function gradeSeason(tx: Tx, loaded: LoadedSurvivor) {
  const { pool } = loaded;
  const season = { weeks: weeksIn(loaded), rules: pool, at: pool.lockedThrough };
  const players = await loadPlayers(tx, await loadEntrants(tx, pool.id));
  // Each of these steps can change who is in or may rebuy, and so whether play is over.
  let played = playSeason(players, season);
  const replayIf = (changed: boolean) => (played = changed ? playSeason(players, season) : played);
  replayIf(reviewExcuses(tx, loaded, players, played.outcomes, season));
  replayIf(holdRefundedRebuys(tx, pool, players, played.outcomes));
  replayIf(await refundNeedlessRebuys(tx, pool, players, played.outcomes));
  storeWeeks(tx, loaded, played);

  const { outcomes, weeks, finalWeek } = played;
  const moved = players.flatMap((player) => {
    const { entry } = player;
    const outcome = outcomes.get(player);
    const same =
      outcome?.score === entry.score &&
      outcome.eliminatedWeek === entry.eliminatedWeek &&
      outcome.wipeOutWeek === entry.wipeOutWeek &&
      isDeepStrictEqual(outcome.spareLivesLost, entry.spareLivesLost ?? []) &&
      player.rebuyWeek === entry.rebuyWeek &&
      player.rebuyHeldUntil === entry.rebuyHeldUntil;
    return outcome && !same ? { player, outcome } : [];
  });
  if (moved.length === 0) return;

  // Those who agreed to a split did so with other survivors in mind.
  if (moved.some(({ player, outcome }) => outcome.eliminatedWeek !== player.entry.eliminatedWeek)) {
    for (const record of loaded.board.filter(({ splitVotes }) => splitVotes.length > 0)) {
      record.splitVotes = [];
      announceBoard(tx, loaded);
    }
  }

  const tallies = moved.map(({ player, outcome }) => ({
    id: player.entry.id,
    score: outcome.score,
    week: outcome.eliminatedWeek,
    wiped: outcome.wipeOutWeek,
    held: player.rebuyHeldUntil,
    lost: outcome.spareLivesLost.length > 0 ? outcome.spareLivesLost : null,
  }));
  await tx.rows(sql`
    update pool_participants e set current_score = t.score, eliminated_week = t.week,
      wipe_out_week = t.wiped, rebuy_held_until = t.held, spare_lives_lost = t.lost
    from jsonb_to_recordset(${json(tallies)})
      as t (id uuid, score int, week int, wiped int, held timestamptz, lost jsonb)
    where e.id = t.id`);
  announceStandings(tx, pool);
  const notices = moved.flatMap(({ player, outcome }) => {
    const told = noticesFor(player, outcome, pool, { ...season, weeks }, finalWeek !== null);
    return told.map((notice) => ({ ...notice, userId: player.entry.userId, poolId: pool.id }));
  });
  await notify(tx, notices);
}

const UNGRADED = { complete: false, skipped: false, endsPlay: false, hold: null, nobodyIn: false };

function storeWeeks(tx: Tx, loaded: LoadedSurvivor, played: ReturnType<typeof playSeason>) {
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

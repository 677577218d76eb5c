import { isDeepStrictEqual } from 'node:util';
import { playSeason, type SeasonOutcome } from '#domain/mechanics/elimination/play-season.ts';
import {
  mayTakeBack,
  whyCannotRebuy,
  rebuyClosesAt,
} from '#domain/mechanics/elimination/rebuys.ts';
import type { Season } from '#domain/mechanics/elimination/season.ts';
import { formatSats } from '#domain/money/sats.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { type Notice, notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { announceStandings } from '#server/pools/records/announce.ts';
import { loadEntrants } from '#server/pools/records/entrants.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { announceBoard } from '../loaded-pool.ts';
import {
  type SurvivorPlayer,
  type LoadedSurvivor,
  loadPlayers,
  weekRecordOf,
  weeksIn,
} from './board.ts';
import { holdRefundedRebuys, refundNeedlessRebuys, reviewExcuses } from './corrections.ts';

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
  }));
  await tx.rows(sql`
    update pool_participants e set current_score = t.score, eliminated_week = t.week,
      wipe_out_week = t.wiped, rebuy_held_until = t.held
    from jsonb_to_recordset(${json(tallies)})
      as t (id uuid, score int, week int, wiped int, held timestamptz)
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

type Told = Omit<Notice, 'poolId'>;

/** Returns what to tell an entrant whose outcome differs from the one that was stored. */
function noticesFor(
  player: SurvivorPlayer,
  { eliminatedWeek: outIn, wipeOutWeek }: SeasonOutcome,
  pool: Pool,
  season: Season,
  over: boolean,
): Told[] {
  const { entry } = player;
  const told: Told[] = [];
  const refunded = entry.rebuyWeek !== player.rebuyWeek;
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
    const rank = wipeOutWeek
      ? ` Your rebuy did not survive a week, so you rank with those who fell in ${weekName(wipeOutWeek)}.`
      : '';
    const message = `You went out of ${pool.name} in ${weekName(outIn)}.${rank}`;
    told.push({ type: 'eliminated', title: 'Eliminated', message });
  }
  if ((moved || refunded) && !over && !whyCannotRebuy(player, outIn, season)) {
    const price = formatSats(pool.entryFee);
    const message = mayTakeBack(player, season.at)
      ? `Another correction in ${pool.name} means that you need your refunded rebuy after all. Take it back for ${price}, and your later picks stand.`
      : `Buy back into ${pool.name} for ${price}, and pick in ${weekName(outIn + 1)}.`;
    const until = rebuyClosesAt(player, outIn, season);
    told.push({ type: 'rebuy_open', title: 'Rebuy open', message, until });
  }
  return told;
}

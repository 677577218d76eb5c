import { loadPlayers } from './players.ts';
import { weekToSplitAfter } from '#domain/mechanics/elimination/split.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import { after } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { noteLocks } from '#server/pools/lifecycle/reveal.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { broadcast } from '#server/pools/records/broadcast.ts';
import { userIdsOf } from '#server/pools/records/ids.ts';
import { lockWholePool } from '#server/pools/records/locks.ts';
import { appendToLog } from '#server/pools/records/log.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { concludeResults } from '#server/pools/results/record.ts';
import { loadPoolOf } from '../load-pool.ts';
import { announceBoard } from '../loaded-pool.ts';
import { weekRecordOf, weeksIn } from './board.ts';
import { eliminationEngine } from './engine.ts';

async function readSplit(db: Db, pool: Pool) {
  const loaded = await loadPoolOf(db, pool, eliminationEngine);
  const { players: entrants } = await loadPlayers(db, pool.id);
  const players = entrants.map((player) =>
    Object.assign(player, {
      eliminatedWeek: player.entry.eliminatedWeek,
      wipeOutWeek: player.entry.wipeOutWeek,
    }),
  );
  const season = { weeks: weeksIn(loaded), rules: pool, at: lockMoment(pool, db.now()) };
  const { week, refusal } = isInPlay(pool.status)
    ? weekToSplitAfter(players, season)
    : { week: undefined, refusal: 'Play is over' };
  const votes = loaded.board.find((record) => record.week === week)?.splitVotes ?? [];
  const alive = players.filter(({ eliminatedWeek }) => eliminatedWeek === null);
  const owners = new Map(alive.map(({ entry }) => [entry.userId, entry.username]));
  const survivors = [...owners].map(([userId, username]) => ({
    userId,
    username,
    agreed: votes.includes(userId),
  }));
  return { loaded, week, reason: refusal ?? null, survivors };
}

/** A rebuy can lapse with no change to the pool, so the votes are cached only briefly. */
const VOTES_KEPT_MS = 5000;

export async function countVotes(db: Db, pool: Pool) {
  const { reason, survivors } = await readSplit(db, pool);
  return { reason, rows: survivors, staleAt: after(db.now(), VOTES_KEPT_MS) };
}

/** Agreement makes the last complete week the pool's last, so that later games cannot undo it. */
export async function voteToSplit(tx: Tx, poolId: string, viewer: Viewer, agree: boolean) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  const { loaded, week, reason, survivors } = await readSplit(tx, pool);
  const me = survivors.find(({ userId }) => userId === viewer.id);
  if (!me) throw forbidden('Only those who are still in can agree to a split');
  if (week === undefined) throw conflict('split_closed', reason ?? '');
  if (me.agreed === agree) return { split: false };

  me.agreed = agree;
  const waiting = survivors.filter(({ agreed }) => !agreed);
  weekRecordOf(tx, loaded, week).splitVotes = userIdsOf(survivors.filter(({ agreed }) => agreed));
  announceBoard(tx, loaded);
  const notice = { poolId, type: 'split', thread: `split:${poolId}` } as const;
  if (waiting.length > 0) {
    const message = `${viewer.username} would split the prize pool of ${pool.name}. It needs every survivor.`;
    const proposes = agree && waiting.length === survivors.length - 1;
    if (proposes)
      await notifyEach(tx, userIdsOf(waiting), {
        ...notice,
        title: 'Split the prize pool?',
        message,
      });
    return { split: false };
  }

  const locks = noteLocks(loaded);
  pool.lastWeek = week;
  const all =
    survivors.length > 1
      ? `All ${survivors.length} survivors`
      : 'The owner of every surviving entry';
  const message = `${all} agreed to split the prize pool after ${weekName(week)}`;
  await appendToLog(tx, poolId, viewer, [{ kind: 'edit', message }]);
  await broadcast(tx, {
    ...notice,
    title: 'The prize pool is split',
    message: `${pool.name}: ${message}.`,
  });
  await concludeResults(tx, loaded, locks, { restartWindow: true });
  return { split: true };
}

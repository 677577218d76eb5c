import { placeWeekInSteps } from '#domain/pools/standings.ts';
import { mapInSlices, runInSlices } from '#server/platform/clock.ts';
import { isPaidWeek, weeklyPrizes } from '#domain/money/weekly-prizes.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { weekTiebreakerIn } from '#domain/pools/week-marks.ts';
import { totalPoints } from '#domain/pools/weekly.ts';
import { invalid } from '#domain/problem.ts';
import { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { GameEndedNow, LoadedPool } from '../mechanics/engine.ts';
import { loadPoolById } from '../mechanics/load-pool.ts';
import { gamesOf, slotsIn } from '../mechanics/loaded-pool.ts';
import type { Entrant, Ranked } from '../records/entrants.ts';
import { periodOfWeek, prizesWon, type StoredScores } from '../records/prizes.ts';
import { presentStanding, tableOfRows } from './leaderboards.ts';

type Seated = Pick<Entrant, 'id' | 'seat' | 'userId' | 'username' | 'teamName'> & {
  guess: number | null;
};

const seatedIn = (db: Db, poolId: string, week: string) =>
  db.rows<Seated>(sql`
    select e.id, e.seat, e.user_id, u.username, e.team_name, (e.week_guesses ->> ${week})::int as guess
    from pool_participants e join users u on u.id = e.user_id where e.pool_id = ${poolId} order by e.seat`);

/** Spreading each of 10,000 rows would be several times as slow as naming its fields. */
const contender = (entry: Seated, score: number, tiebreakerMiss: number | null): Ranked => ({
  id: entry.id,
  seat: entry.seat,
  userId: entry.userId,
  username: entry.username,
  teamName: entry.teamName,
  score,
  tiebreakerMiss,
  hits: 0,
  maxScore: null,
  eliminatedWeek: null,
  wipeOutWeek: null,
  spareLivesLost: null,
});

/** A last game that is void, or has no score yet, gives no answer and so breaks no tie. */
function tiebreakerAnswer(loaded: LoadedPool, week: string, live: GameEndedNow[]) {
  const last = weekTiebreakerIn(gamesOf(loaded), week);
  const game = live.find(({ id }) => id === last?.id) ?? last;
  return game?.status === 'final' ? totalPoints(game) : null;
}

/** Counts one week from its picks. Any `live` games count as if they had ended. */
export async function weekContenders(
  db: Db,
  loaded: LoadedPool,
  week: string,
  live: GameEndedNow[] = [],
) {
  const earned = (await loaded.engine.outlook?.earnedIn(db, loaded, week, live)) ?? [];
  const pointsOf = new Map<string, number>();
  await mapInSlices(
    earned,
    ({ participantId: id, points }) => void pointsOf.set(id, (pointsOf.get(id) ?? 0) + points),
  );
  const answer = tiebreakerAnswer(loaded, week, live);
  return mapInSlices(await seatedIn(db, loaded.pool.id, week), (entry) => {
    const miss = answer === null || entry.guess === null ? null : Math.abs(entry.guess - answer);
    return contender(entry, pointsOf.get(entry.id) ?? 0, miss);
  });
}

export const storedScores = (contenders: Ranked[]): StoredScores =>
  contenders.map(({ seat, score, tiebreakerMiss }) => [seat, score, tiebreakerMiss]);

async function contendersAsPaid(db: Db, poolId: string, week: string) {
  const { scores } = await db.one<{ scores: StoredScores }>(sql`
    select scores from prize_periods where pool_id = ${poolId} and name = ${periodOfWeek(week)}`);
  const bySeat = new Map(scores.map((stored) => [stored[0], stored]));
  return mapInSlices(await seatedIn(db, poolId, week), (entry) => {
    const [, score = 0, miss = null] = bySeat.get(entry.seat) ?? [];
    return contender(entry, score, miss);
  });
}

/** Ranks one week for its own prize. A week that has been paid keeps the table that it had then. */
export async function rankWeek(
  db: Db,
  loaded: LoadedPool,
  week: string,
  live: GameEndedNow[] = [],
) {
  const { pool, engine } = loaded;
  if (!engine.outlook) throw invalid('week', `${typeOf(pool).name} is not played by the week`);
  if (!pool.prizeWeeks.includes(week) && slotsIn(loaded, week).length === 0)
    throw invalid('week', `${week} is not one of this pool's weeks`);
  const seated = isPaidWeek(pool, week)
    ? await contendersAsPaid(db, pool.id, week)
    : await weekContenders(db, loaded, week, live);
  const prize = weeklyPrizes(pool).find((one) => one.week === week)?.sats ?? 0;
  return { seated, placed: await runInSlices(placeWeekInSteps(seated, prize)) };
}

export async function buildWeekTable(db: Db, poolId: string, week = '') {
  const loaded = await loadPoolById(db, poolId);
  const { placed } = await rankWeek(db, loaded, week);
  const won = await prizesWon(db, poolId, periodOfWeek(week));
  return tableOfRows(loaded.pool.standingsVersion, placed, (place) =>
    Object.assign(presentStanding(place, won), {
      tiebreakerMiss: place.contender.tiebreakerMiss ?? undefined,
    }),
  );
}

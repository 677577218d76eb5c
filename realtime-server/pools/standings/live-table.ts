import { loadRanked } from '../records/entrants.ts';
import { mapInSlices } from '#server/platform/clock.ts';
import type { BoxScore, LiveScore } from '#domain/fixtures/fixture.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { outcomeOfScore } from '#domain/pools/games.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import type { LiveStanding, LiveView } from '#domain/protocol/standings.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { readCounter } from '#server/platform/streams/outbox.ts';
import type { GameEndedNow, LoadedPool } from '../mechanics/engine.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { gamesOf } from '../mechanics/loaded-pool.ts';
import { Pool } from '../records/pool.ts';
import { periodOfWeek, prizesWon } from '../records/prizes.ts';
import {
  ownPlacesFinder,
  placeTallies,
  presentStanding,
  rowsFinder,
  TOP_ROWS,
} from './leaderboards.ts';
import { rankWeek } from './week-table.ts';

function liveTable(
  version: number,
  scores: LiveView['scores'],
  rows: LiveStanding[],
  placesOf: (userId: string | undefined) => number[],
) {
  const top: LiveView = { version, scores, entries: rows.slice(0, TOP_ROWS) };
  return { version, rows, top, rowsOf: rowsFinder(rows, placesOf) };
}

export const nothingLive = (version: number) => liveTable(version, [], [], () => []);

type LiveFixture = { id: string; liveScore: LiveScore; boxScore: BoxScore | null };

/** Leaves out games whose picks are hidden, since the table would tell what they are. */
async function gamesInProgress(db: Db, loaded: LoadedPool) {
  const games = gamesOf(loaded).filter((g) => g.status === 'live' && isRevealed(g, loaded.pool));
  const fixtures = await db.rows<LiveFixture>(sql`
    select id, live_score, box_score from fixtures
    where id = any(${games.map(({ fixtureId }) => fixtureId)}) and live_score is not null`);
  return games.flatMap((game) => {
    const fixture = fixtures.find(({ id }) => id === game.fixtureId);
    if (!fixture) return [];
    const { liveScore: score, boxScore } = fixture;
    const outcome = outcomeOfScore(score.homeScore, score.awayScore);
    const ended: GameEndedNow = { ...game, ...score, status: 'final', outcome, boxScore };
    return { ended, score };
  });
}

/** Ranks the season or one week twice: as it stands, and with these games ended. */
async function rankTwice(db: Db, loaded: LoadedPool, ended: GameEndedNow[], week?: string) {
  const { pool, engine } = loaded;
  if (week !== undefined) {
    const { placed } = await rankWeek(db, loaded, week);
    return { real: placed, live: (await rankWeek(db, loaded, week, ended)).placed };
  }
  const seated = await loadRanked(db, pool.id);
  const tallies = (await engine.outlook?.ifEndedNow(db, loaded, seated, ended)) ?? seated;
  return { real: await placeTallies(pool, seated, 0), live: await placeTallies(pool, tallies) };
}

/** Builds the standings as if the games in progress ended now. They are never stored. */
export async function buildLiveTable(db: Db, poolId: string, week?: string) {
  const version = await readCounter(db, `pool:${poolId}`);
  const pool = await db.em.findOneOrFail(Pool, poolId);
  if (!pool.live) return nothingLive(version);
  const loaded = await loadPool(db, pool);
  const live = (await gamesInProgress(db, loaded)).filter(
    ({ ended }) => ended.week === (week ?? ended.week),
  );
  if (!loaded.engine.outlook || live.length === 0) return nothingLive(version);

  const ranked = await rankTwice(
    db,
    loaded,
    live.map(({ ended }) => ended),
    week,
  );
  const real = new Map<number, number>();
  await mapInSlices(ranked.real, ({ contender, rank }) => void real.set(contender.seat, rank));
  // While everyone shares first place, any movement would show as a fall.
  const allLevel = ranked.real.at(-1)?.rank === 1;
  const won = await prizesWon(db, poolId, week && periodOfWeek(week));
  const rows = await mapInSlices(ranked.live, (at) =>
    Object.assign(presentStanding(at, won, week === undefined ? pool.lives : 1), {
      movement: allLevel ? 0 : (real.get(at.contender.seat) ?? at.rank) - at.rank,
    }),
  );
  const { usesBoxScores } = typeOf(pool);
  const scores = live.map(({ ended: { id, boxScore }, score }) => ({
    id,
    ...score,
    ...(usesBoxScores && boxScore && { statistics: boxScore.lines }),
  }));
  return liveTable(version, scores, rows, await ownPlacesFinder(ranked.live));
}

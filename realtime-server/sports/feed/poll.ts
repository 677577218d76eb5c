import type { Competition } from '#domain/fixtures/competitions.ts';
import { POOL_TYPE_IDS, typeOf } from '#domain/pool-types/registry.ts';
import { isDecided } from '#domain/pools/games.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import type { StoredFixture } from '../fixtures/entities.ts';
import { FOLLOWERS, NOT_ENDED } from '#server/pools/fixtures/spread-news.ts';
import { after } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Site } from '#server/platform/site.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import { boxScoreErrand, scoreboardErrand } from './feed-reads.ts';
import { dayPath, summaryPath, surroundingPaths } from './espn/paths.ts';
import { runErrand, type Errand } from './requests.ts';

export const FEED_PACE = 30_000;

/** For a kickoff that may have moved, and for a game that is late to finish. */
const SLOW_PACE = 6 * HOUR;
const LAST_DAY_PACE = 15 * MINUTE;
const CORRECTION_PACE = 5 * MINUTE;

const BOX_SCORE_TYPES = POOL_TYPE_IDS.filter((poolType) => typeOf({ poolType }).usesBoxScores);

type Watched = StoredFixture & { wantsBoxScore: boolean };

/** The postseasons that pools with no games of their own have begun to follow. */
const followedLeagues = (db: Db) =>
  db.rows<{ league: Competition }>(sql`
    select distinct league from pools p join ${FOLLOWERS} on follower.type = p.pool_type
    where p.status in ('active', 'full', 'settling') and p.first_lock_at <= ${db.now()}`);

const watchedFixtures = (db: Db, leagues: Competition[]) =>
  db.rows<Watched>(sql`
    select f.*, coalesce(played.wants_box_score, false) as wants_box_score
    from fixtures f, lateral (
      select bool_or(p.pool_type = any(${BOX_SCORE_TYPES})) as wants_box_score
      from pool_games g join pools p on p.id = g.pool_id where g.fixture_id = f.id and ${NOT_ENDED}
    ) played
    where f.game_time between ${after(db.now(), -14 * DAY)} and ${after(db.now(), 3 * DAY)}
      and (played.wants_box_score is not null or (f.postseason and f.league = any(${leagues})))`);

function errandsFor(fixture: Watched, now: Date, pace: number): Errand[] {
  const { league, gameTime, status, feedId } = fixture;
  const since = now.getTime() - gameTime.getTime();
  const aroundGameTime = since >= -10 * MINUTE && since <= 8 * HOUR && status !== 'postponed';
  const today = (everyMs: number) => scoreboardErrand(league, dayPath(league, gameTime), everyMs);
  const errands: Errand[] = [];

  if (isDecided(fixture)) {
    if (aroundGameTime && fixture.resultSource === 'feed') errands.push(today(CORRECTION_PACE));
  } else {
    if (aroundGameTime) errands.push(today(pace));
    // A game that is moved to another day drops off its own day's list.
    const imminent = since > -DAY && since < 8 * HOUR && status === 'scheduled';
    const everyMs = imminent ? LAST_DAY_PACE : SLOW_PACE;
    const expected =
      status === 'scheduled' && since > HOUR && fixture.timeConfirmed ? [fixture] : [];
    for (const [at, path] of surroundingPaths(fixture).entries())
      errands.push(scoreboardErrand(league, path, everyMs, at === 0 ? expected : []));
  }

  const played = status === 'live' || status === 'final';
  if (fixture.wantsBoxScore && feedId && played && !fixture.boxScore?.final) {
    const everyMs = aroundGameTime ? 2 * pace : SLOW_PACE;
    errands.push(boxScoreErrand(fixture, summaryPath(league, feedId), everyMs));
  }
  return errands;
}

/** Asks only about games that some pool is playing, and often only around their time. */
export async function pollFeed(site: Site, pace: number) {
  if (!site.settings.scoreFeedUrl) return;
  const db = site.db.reader();
  const now = db.now();
  const leagues = (await followedLeagues(db)).map(({ league }) => league);
  const errands = [
    ...leagues.flatMap((league) =>
      [after(now, -DAY), now].map((day) =>
        scoreboardErrand(league, dayPath(league, day), SLOW_PACE),
      ),
    ),
    ...(await watchedFixtures(db, leagues)).flatMap((fixture) => errandsFor(fixture, now, pace)),
  ];

  // For each address, the errand that wants it most often.
  const keenest = new Map<string, Errand>();
  for (const errand of errands.toSorted((a, b) => a.everyMs - b.everyMs))
    if (!keenest.has(errand.path)) keenest.set(errand.path, errand);
  await forEachDue([...keenest.values()], site.log, async (errand) => {
    if (!site.stopping.aborted) await runErrand(site, errand);
  });
}

import { isDecided } from '#domain/pools/games.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import type { SportsSite, WatchedFixture } from '../site.ts';
import { dayPath, summaryPath, surroundingPaths } from './espn/paths.ts';
import { boxScoreErrand, scoreboardErrand } from './feed-reads.ts';
import { type Errand, runErrand } from './requests.ts';

export const FEED_PACE = 30_000;

/** For a kickoff that may have moved, and for a game that is late to finish. */
const SLOW_PACE = 6 * HOUR;
const LAST_DAY_PACE = 15 * MINUTE;
const CORRECTION_PACE = 5 * MINUTE;

function errandsFor(fixture: WatchedFixture, now: Date, pace: number): Errand[] {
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
export async function pollFeed(site: SportsSite, pace: number) {
  if (!site.settings.scoreFeedUrl) return;
  const db = site.db.reader();
  const now = db.now();
  const { fixtures, postseasons } = await site.fixtureFollowers.watching(db);
  const errands = [
    ...postseasons.flatMap((league) =>
      [after(now, -DAY), now].map((day) =>
        scoreboardErrand(league, dayPath(league, day), SLOW_PACE),
      ),
    ),
    ...fixtures.flatMap((fixture) => errandsFor(fixture, now, pace)),
  ];

  // For each address, the errand that wants it most often.
  const keenest = new Map<string, Errand>();
  for (const errand of errands.toSorted((a, b) => a.everyMs - b.everyMs))
    if (!keenest.has(errand.path)) keenest.set(errand.path, errand);
  await forEachDue([...keenest.values()], site.log, async (errand) => {
    if (!site.stopping.aborted) await runErrand(site, errand);
  });
}

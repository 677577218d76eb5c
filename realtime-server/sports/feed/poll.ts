import { isDecided } from '#domain/pools/games.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import type { SportsSite, WatchedFixture } from '../site.ts';
import { dayPath, spanPath, summaryPath, surroundingPaths } from './espn/paths.ts';
import { boxScoreRead, scoreboardRead } from './feed-reads.ts';
import { type FeedRead, readFeed } from './requests.ts';

export const FEED_PACE = 30_000;

/** This pace watches for a kickoff that has moved, and for a game that is late to finish. */
const SLOW_PACE = 6 * HOUR;
const LAST_DAY_PACE = 15 * MINUTE;
const CORRECTION_PACE = 5 * MINUTE;

function readsFor(fixture: WatchedFixture, now: Date, pace: number): FeedRead[] {
  const { league, gameTime, status, feedId } = fixture;
  const since = now.getTime() - gameTime.getTime();
  const aroundGameTime = since >= -10 * MINUTE && since <= 8 * HOUR && status !== 'postponed';
  const today = (everyMs: number) => scoreboardRead(league, dayPath(league, gameTime), everyMs);
  const reads: FeedRead[] = [];

  if (isDecided(fixture)) {
    if (aroundGameTime && fixture.resultSource === 'feed') reads.push(today(CORRECTION_PACE));
  } else {
    if (aroundGameTime) reads.push(today(pace));
    // A game that is moved to another day drops off its own day's list.
    const imminent = since > -DAY && since < 8 * HOUR && status === 'scheduled';
    const everyMs = imminent ? LAST_DAY_PACE : SLOW_PACE;
    const expected =
      status === 'scheduled' && since > HOUR && fixture.timeConfirmed ? [fixture] : [];
    for (const [at, path] of surroundingPaths(fixture).entries())
      reads.push(scoreboardRead(league, path, everyMs, at === 0 ? expected : []));
  }

  const played = status === 'live' || status === 'final';
  if (fixture.wantsBoxScore && feedId && played && !fixture.boxScore?.final) {
    const everyMs = aroundGameTime ? 2 * pace : SLOW_PACE;
    reads.push(boxScoreRead(fixture, summaryPath(league, feedId), everyMs));
  }
  return reads;
}

/** Asks only about games that some pool is playing, and asks often only around their kickoff. */
export async function pollFeed(site: SportsSite, pace: number) {
  if (!site.settings.scoreFeedUrl) return;
  const db = site.db.reader();
  const now = db.now();
  const { fixtures, postseasons } = await site.fixtureFollowers.watching(db);
  const reads = [
    ...postseasons.flatMap((league) =>
      [after(now, -DAY), now].map((day) => scoreboardRead(league, dayPath(league, day), SLOW_PACE)),
    ),
    // The NFL's next round is picked game by game, so its kickoffs are wanted days ahead.
    ...(postseasons.includes('nfl') ? [now, after(now, 15 * DAY)] : []).map((day) =>
      scoreboardRead('nfl', spanPath('nfl', day), LAST_DAY_PACE),
    ),
    ...fixtures.flatMap((fixture) => readsFor(fixture, now, pace)),
  ];

  // Where several reads want one address, the most frequent of them is made.
  const mostFrequent = new Map<string, FeedRead>();
  for (const read of reads.toSorted((a, b) => a.everyMs - b.everyMs))
    if (!mostFrequent.has(read.path)) mostFrequent.set(read.path, read);
  await forEachDue([...mostFrequent.values()], site.log, async (read) => {
    if (!site.stopping.aborted) await readFeed(site, read);
  });
}

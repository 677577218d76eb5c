import type { Competition } from '#domain/fixtures/competitions.ts';
import { filledFrom } from '#domain/fixtures/placeholders.ts';
import { matchupName } from '#domain/pools/games.ts';
import { sameMatchup } from '#domain/pools/schedule.ts';
import { leagueNamed } from '#domain/sports/teams.ts';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { amendFixture, asNewFixture } from '../fixtures/amend.ts';
import { StoredFixture } from '../fixtures/entities.ts';
import { lockFixtures } from '../fixtures/locks.ts';
import type { Report } from './espn/scoreboard.ts';

/** For this long after a final, a reply that says otherwise is taken for a stale copy. */
const STALE_FOR = 2 * MINUTE;

function mayRegrade(report: Report, fixture: StoredFixture, now: Date) {
  if (fixture.resultSource === 'administrator') return false;
  if (fixture.status === 'final' && report.status !== 'final')
    return !fixture.finalAt || after(fixture.finalAt, STALE_FOR) <= now;
  // An administrator has given it a new time, and this is still its old listing.
  if (report.status === 'postponed')
    return fixture.timeSource !== 'administrator' || report.gameTime >= fixture.gameTime;
  // A postponed game stays so until it has a confirmed time, or it would lock at its old one.
  return fixture.status !== 'postponed' || report.status !== 'scheduled' || report.timeConfirmed;
}

function factsIn(report: Report, fixture: StoredFixture, now: Date): Partial<StoredFixture> {
  const { feedId, gameTime, timeConfirmed, status, outcome, homeScore, awayScore } = report;
  const { liveScore, seriesWon, week, title, neutralSite, periodScores } = report;
  const retimes = timeConfirmed && fixture.timeSource !== 'administrator';
  const result = { status, outcome, homeScore, awayScore, liveScore, seriesWon };
  // A stale copy has fewer periods, which must not take back those that are known.
  const periods = periodScores &&
    fixture.periodSource !== 'administrator' && {
      periodScores: { ...fixture.periodScores, ...periodScores },
    };
  return {
    feedId,
    title,
    neutralSite,
    ...(report.postseason && { week }),
    ...(retimes && { gameTime, timeConfirmed }),
    ...(mayRegrade(report, fixture, now) && {
      ...result,
      ...periods,
      finalAt: status === 'final' ? (fixture.finalAt ?? now) : null,
      resultSource: status === 'scheduled' ? null : 'feed',
    }),
  };
}

/** Applies the reports to the fixtures, adding any that are new. A clash has the wrong teams. */
export async function storeReports(tx: Tx, league: Competition, reports: Report[]) {
  await lockFixtures(tx);
  const known = await tx.em.find(StoredFixture, { league, feedId: reports.map((r) => r.feedId) });
  const byFeedId = new Map(known.map((fixture) => [fixture.feedId, fixture]));
  const seasons = reports.flatMap(({ feedId, season }) => (byFeedId.has(feedId) ? [] : season));
  const bundled = await tx.em.find(StoredFixture, {
    league,
    feedId: null,
    season: [...new Set(seasons)],
  });
  // One team visits another at most once in a regular season, and once in the NFL's playoffs.
  const findBundled = (report: Report) =>
    bundled.find(
      (fixture) =>
        fixture.feedId === null &&
        fixture.season === report.season &&
        fixture.postseason === report.postseason &&
        sameMatchup(leagueNamed(league), fixture, report),
    );

  const clashes: string[] = [];
  const changes = reports.flatMap((report) => {
    const stored = byFeedId.get(report.feedId) ?? findBundled(report);
    const fixture =
      stored ??
      tx.em.create(StoredFixture, {
        ...report,
        status: 'scheduled',
        outcome: null,
        seriesWon: null,
        periodScores: null,
      });
    byFeedId.set(report.feedId, fixture);
    // Release 0.1.0 stored placeholders as teams.
    const teams = filledFrom(report, fixture);
    if (sameMatchup(leagueNamed(league), teams, report)) {
      const change = amendFixture(fixture, { ...teams, ...factsIn(report, fixture, tx.now()) });
      return stored ? change : asNewFixture(change);
    }
    clashes.push(`${matchupName(fixture)} is now listed as ${matchupName(report)}`);
    return [];
  });
  return { changes, clashes };
}

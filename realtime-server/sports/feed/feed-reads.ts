import { type Competition, COMPETITIONS } from '#domain/fixtures/competitions.ts';
import { filledFrom } from '#domain/fixtures/placeholders.ts';
import { matchupName } from '#domain/pools/games.ts';
import { sameMatchup } from '#domain/pools/schedule.ts';
import { leagueNamed } from '#domain/sports/teams.ts';
import type { Row } from '#server/platform/database/columns.ts';
import { amendFixture } from '../fixtures/amend.ts';
import { StoredFixture } from '../fixtures/entities.ts';
import { lockFixtures } from '../fixtures/locks.ts';
import { listPlayers } from '../players/players.ts';
import { readScoreboard } from './espn/scoreboard.ts';
import { readBoxScore } from './espn/summary.ts';
import type { FeedRead } from './requests.ts';
import { storeReports } from './store-reports.ts';

/** The list must hold the `expected` fixtures, unless they have been moved out of its reach. */
export const scoreboardRead = (
  league: Competition,
  path: string,
  everyMs: number,
  expected: Row<StoredFixture>[] = [],
): FeedRead => ({
  path,
  everyMs,
  what: `${COMPETITIONS[league].name} scores`,
  async store(tx, reply) {
    const { reports, doubts } = readScoreboard(league, reply);
    const { changes, clashes } = await storeReports(tx, league, reports);
    const isListed = (fixture: Row<StoredFixture>) =>
      reports.some((report) =>
        sameMatchup(leagueNamed(league), filledFrom(report, fixture), report),
      );
    const missing = expected
      .filter((fixture) => !isListed(fixture))
      .map((fixture) => `${matchupName(fixture)} should have begun, and is not listed`);
    return { changes, doubts: [...doubts, ...clashes, ...missing] };
  },
});

export const boxScoreRead = (
  game: Row<StoredFixture>,
  path: string,
  everyMs: number,
): FeedRead => ({
  path,
  everyMs,
  what: `Statistics of ${matchupName(game)}`,
  async store(tx, reply) {
    const boxScore = readBoxScore(reply, game.feedId ?? '', await listPlayers(tx));
    await lockFixtures(tx);
    const fixture = await tx.em.findOneOrFail(StoredFixture, game.id);
    return { changes: [amendFixture(fixture, { boxScore })], doubts: [] };
  },
});

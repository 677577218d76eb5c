import type { z } from 'zod';
import { withWeeks } from '#domain/files/schedule/weeks.ts';
import { hasPlaceholder } from '#domain/fixtures/placeholders.ts';
import { earliest } from '#domain/pools/slots.ts';
import { invalid, Problem } from '#domain/problem.ts';
import type { feedScheduleInput } from '#domain/protocol/schedules.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { inNewYork } from '#domain/time/instants.ts';
import { sql } from '#server/platform/database/sql.ts';
import { FeedError, fetchFeed } from '../feed/espn/client.ts';
import { dayPath, listsMonths, spanPath } from '../feed/espn/paths.ts';
import { readSeededTeams } from '../feed/espn/postseason.ts';
import { scoreboardRead } from '../feed/feed-reads.ts';
import { haveBeenRead, readFeed } from '../feed/requests.ts';
import type { StoredFixture } from '../fixtures/entities.ts';
import type { SportsSite } from '../site.ts';

const MOST_DAYS = 366;
/** This limit is for a league that takes a request for each day. */
const MOST_DAYS_LISTED_SINGLY = 14;

type Span = z.output<typeof feedScheduleInput>;

const noonOf = (day: string) => Date.parse(`${day}T17:00Z`);

function feedOrigin({ settings }: SportsSite) {
  if (settings.scoreFeedUrl) return settings.scoreFeedUrl;
  throw new Problem(404, 'feed_off', 'This site does not use the score feed');
}

const feedUnavailable = () =>
  new Problem(503, 'feed_unavailable', 'The score feed did not answer. Try again in a minute');

/** March's first round takes two days. Its first tip-off is the brackets' deadline. */
export async function feedMarchField(site: SportsSite, from: string) {
  const origin = feedOrigin(site);
  const readDay = async (day: number) => {
    const path = dayPath('mens-college-basketball', new Date(noonOf(from) + day * DAY));
    return readSeededTeams(await fetchFeed(origin, path, site.stopping));
  };
  const days = await Promise.all([0, 1].map(readDay)).catch((error: unknown) => {
    throw error instanceof FeedError ? feedUnavailable() : error;
  });
  const teams = new Map(
    days.flat().map(({ region, seed, team }) => [team, { region, seed, team }]),
  );
  const first = earliest(days.flat().map(({ gameTime }) => gameTime));
  return { teams: [...teams.values()], pickDeadline: first?.toISOString() ?? null };
}

/** Fetches the games between two days in New York, and stores them as fixtures on the way. */
async function fixturesBetween(site: SportsSite, { league, from, to }: Span) {
  feedOrigin(site);
  const days = (noonOf(to) - noonOf(from)) / DAY + 1;
  const most = listsMonths(league) ? MOST_DAYS : MOST_DAYS_LISTED_SINGLY;
  if (days < 1) throw invalid('to', 'The last day cannot be before the first');
  if (days > most) throw invalid('to', `Ask for at most ${most} days at a time`);

  const noons = Array.from({ length: days }, (_, day) => new Date(noonOf(from) + day * DAY));
  const paths = [...new Set(noons.map((noon) => spanPath(league, noon)))];
  await Promise.all(paths.map((path) => readFeed(site, scoreboardRead(league, path, HOUR))));
  const db = site.db.reader();
  if (!(await haveBeenRead(db, paths))) throw feedUnavailable();

  const around = await db.rows<StoredFixture>(sql`
    select * from fixtures where league = ${league} and status not in ('postponed', 'void')
      and game_time between ${new Date(noonOf(from) - DAY)} and ${new Date(noonOf(to) + DAY)}
    order by game_time, away_team`);
  return around.filter((fixture) => {
    const day = inNewYork(fixture.gameTime).toPlainDate().toString();
    return day >= from && day <= to && !hasPlaceholder(fixture);
  });
}

/** Returns games in the shape of a schedule file's, so that the form treats both alike. */
export async function feedSchedule(site: SportsSite, span: Span) {
  const games = (await fixturesBetween(site, span)).map((fixture, index) => ({
    row: index + 1,
    gameId: fixture.feedId ? `${fixture.league}_${fixture.feedId}` : fixture.id,
    week: fixture.week ?? undefined,
    gameTime: fixture.gameTime.toISOString(),
    status: fixture.status === 'final' ? ('final' as const) : ('scheduled' as const),
    title: fixture.title ?? undefined,
    neutralSite: fixture.neutralSite || undefined,
    homeFirst: fixture.homeFirst || undefined,
    awayTeam: fixture.awayTeam,
    homeTeam: fixture.homeTeam,
    timeConfirmed: fixture.timeConfirmed,
    homeScore: fixture.homeScore,
    awayScore: fixture.awayScore,
  }));
  return withWeeks(games);
}

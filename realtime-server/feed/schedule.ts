import type { z } from 'zod';
import { invalid, Problem } from '#domain/problem.ts';
import type { feedScheduleInput } from '#domain/protocol/schedules.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { inNewYork } from '#domain/time/instants.ts';
import type { StoredFixture } from '../fixtures/entities.ts';
import { sql } from '../platform/database/sql.ts';
import type { Site } from '../platform/site.ts';
import { listsMonths, spanPath } from './espn/paths.ts';
import { haveBeenRead, runErrand } from './requests.ts';
import { scoreboardErrand } from './store-reports.ts';

const [MOST_DAYS, MOST_DAYS_LISTED_SINGLY] = [366, 14];

/** The games between two of New York's days, which become fixtures as they are fetched. */
export async function feedSchedule(site: Site, input: z.output<typeof feedScheduleInput>) {
  const { league, from, to } = input;
  if (!site.settings.scoreFeedUrl)
    throw new Problem(404, 'feed_off', 'This site does not use the score feed');
  const noonOf = (day: string) => Date.parse(`${day}T17:00Z`);
  const days = (noonOf(to) - noonOf(from)) / DAY + 1;
  const most = listsMonths(league) ? MOST_DAYS : MOST_DAYS_LISTED_SINGLY;
  if (days < 1) throw invalid('to', 'The last day cannot be before the first');
  if (days > most) throw invalid('to', `Ask for at most ${most} days at a time`);

  const noons = Array.from({ length: days }, (_, day) => new Date(noonOf(from) + day * DAY));
  const paths = [...new Set(noons.map((noon) => spanPath(league, noon)))];
  await Promise.all(paths.map((path) => runErrand(site, scoreboardErrand(league, path, HOUR))));
  const db = site.db.reader();
  if (!(await haveBeenRead(db, paths)))
    throw new Problem(
      503,
      'feed_unavailable',
      'The score feed did not answer. Try again in a minute',
    );

  const around = await db.rows<StoredFixture>(sql`
    select * from fixtures where league = ${league} and status not in ('postponed', 'void')
      and game_time between ${new Date(noonOf(from) - DAY)} and ${new Date(noonOf(to) + DAY)}
    order by game_time, away_team`);
  return around.filter(({ gameTime }) => {
    const day = inNewYork(gameTime).toPlainDate().toString();
    return day >= from && day <= to;
  });
}

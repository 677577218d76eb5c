import { COMPETITIONS, type Competition } from '#domain/fixtures/competitions.ts';
import type { Fixture } from '#domain/fixtures/fixture.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import { DAY } from '#domain/time/display.ts';
import { inNewYork } from '#domain/time/instants.ts';
import { after } from '#server/platform/clock.ts';

/** Without a group, the service lists only the ranked colleges' games. */
const GROUPS: Partial<Record<Competition, string>> = {
  'college-football': '&groups=80',
  'mens-college-basketball': '&groups=50',
};

const root = (league: Competition) => `${COMPETITIONS[league].sport}/${league}`;

/** A range of dates is refused, and a limit above 500 silently cuts the list short. */
const scoreboard = (league: Competition, dates: string) =>
  `${root(league)}/scoreboard?dates=${dates}&limit=500${GROUPS[league] ?? ''}`;

/** A scoreboard's day is New York's. */
const dayOf = (instant: Date) => inNewYork(instant).toPlainDate().toString().replaceAll('-', '');

export const dayPath = (league: Competition, instant: Date) => scoreboard(league, dayOf(instant));

export const listsMonths = (league: Competition) => league !== 'mens-college-basketball';

/** Returns the path of the widest list that holds this instant. */
export const spanPath = (league: Competition, instant: Date) =>
  scoreboard(league, dayOf(instant).slice(0, listsMonths(league) ? 6 : 8));

/** Returns the list that holds a fixture, then any that would if it moved by a day or two. */
export function surroundingPaths({ league, season, week, postseason, gameTime }: Fixture) {
  const number = week && !postseason && weekNumber(week);
  if (number) return [scoreboard(league, `${season}&seasontype=2&week=${number}`)];
  const days = listsMonths(league) ? [0, -2, 2] : [0];
  return [...new Set(days.map((day) => spanPath(league, after(gameTime, day * DAY))))];
}

export const summaryPath = (league: Competition, feedId: string) =>
  `${root(league)}/summary?event=${feedId}`;

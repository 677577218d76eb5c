import { COMPETITIONS, type Competition } from '#domain/fixtures/competitions.ts';
import type { Fixture } from '#domain/fixtures/fixture.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import { inNewYork } from '#domain/time/instants.ts';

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

/** The widest list that holds this instant. */
export const spanPath = (league: Competition, instant: Date) =>
  scoreboard(league, dayOf(instant).slice(0, listsMonths(league) ? 6 : 8));

/** A list that still holds the fixture if it is moved to another day. */
export function surroundingPath({ league, season, week, postseason, gameTime }: Fixture) {
  const number = week && !postseason && weekNumber(week);
  return number
    ? scoreboard(league, `${season}&seasontype=2&week=${number}`)
    : spanPath(league, gameTime);
}

export const summaryPath = (league: Competition, feedId: string) =>
  `${root(league)}/summary?event=${feedId}`;

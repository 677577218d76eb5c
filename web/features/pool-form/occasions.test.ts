import { expect, it } from 'vitest';
import { planNewPool } from '#domain/pools/new-pool.ts';
import { parse } from '#domain/protocol/parse.ts';
import { poolCreation } from '#domain/protocol/pool-input.ts';
import { nflSeason, openWeeks } from '#domain/sports/nfl-schedule.ts';
import { faultsOf } from '#web/ui/forms.ts';
import { occasionsOn, valuesFor } from './occasions.ts';
import { toPayload } from './values.ts';

function calendarOn(day, tournaments = []) {
  const now = new Date(`${day}T17:00:00Z`);
  const games = nflSeason(2026);
  const schedule = {
    season: 2026,
    games: JSON.parse(JSON.stringify(games)),
    openWeeks: openWeeks(games, now),
  };
  return { now, schedule, tournaments, hasFeed: false };
}

const titlesOn = (...given) => occasionsOn(calendarOn(...given)).map(({ title }) => title);

it.each([
  ['2026-09-01', ['NFL season', 'NFL Survivor']],
  ['2026-12-10', ['College playoff bracket', 'Bowl season']],
  ['2027-01-05', ['NFL playoffs', 'Super Bowl squares', 'NFL bracket']],
  ['2027-02-01', ['Super Bowl squares', 'Super Bowl props']],
  ['2027-03-10', ['March bracket']],
  ['2027-07-01', ['Soccer matchdays', 'Squares for any game', 'Awards night']],
])('on %s leads with %j', (day, titles) => {
  expect(titlesOn(day).slice(0, titles.length)).toEqual(titles);
});

it('fills a form that lacks at most its games, on every day of a year', () => {
  for (let day = 0; day < 365; day += 3) {
    const calendar = calendarOn(new Date(Date.UTC(2026, 7, 1 + day)).toISOString().slice(0, 10));
    for (const occasion of occasionsOn(calendar)) {
      const values = { ...valuesFor(occasion, calendar.schedule), name: 'Pool' };
      const context = {
        poolType: values.poolType,
        maxPoolSize: 50,
        practice: true,
        now: calendar.now,
      };
      const faults = faultsOf(() => planNewPool(parse(poolCreation, toPayload(values)), context));
      expect(
        Object.keys(faults).filter((field) => field !== 'games' || values.games.length > 0),
        occasion.title,
      ).toEqual([]);
    }
  }
});

it('dates the Super Bowl, and leaves out playoff rounds that have begun', () => {
  const matchups = [{ id: 'R1G1', week: 'Wild Card', gameTime: '2027-01-16T21:30:00Z' }];
  const field = { key: 'nfl-2027', pickDeadline: matchups[0].gameTime, results: {}, matchups };
  const [playoffs, squares] = occasionsOn(calendarOn('2027-01-18', [field]));
  expect(playoffs.values.rounds.map(({ name }) => name)).toEqual([
    'Divisional',
    'Conference Championships',
    'Super Bowl',
  ]);
  expect(squares.values.games).toMatchObject([
    { gameTime: '2027-02-14T18:30', homeTeam: 'NFC Winner' },
  ]);
  expect(titlesOn('2027-01-18', [field])).not.toContain('NFL bracket');
});

import { describe, expect, it } from 'vitest';
import { hasReferenceData } from '#testing/reference.ts';
import { nflGames } from '../../replays/support/seasons.ts';
import { HOUR } from '../time/display.ts';
import { NFL_SEASONS, currentNflSeason, nflSeason, openWeeks } from './nfl-schedule.ts';

const fixture = (week, { awayTeam, homeTeam }, kickoff) =>
  `${week}: ${awayTeam} at ${homeTeam}, ${new Date(kickoff).toISOString()}`;

const bundled = (games) => games.map((game) => fixture(game.week, game, game.gameTime)).toSorted();
const real = (games) => games.map((game) => fixture(game.label, game, game.kickoff)).toSorted();

const unconfirmed = (season) => nflSeason(season).filter(({ timeConfirmed }) => !timeConfirmed);

const weeksFrom = (first) => Array.from({ length: 19 - first }, (_, at) => `Week ${first + at}`);

describe.each([2025, 2026])('the bundled %i season', (season) => {
  it('has 272 games, numbered from 1 in each week', () => {
    const games = nflSeason(season);
    const ids = weeksFrom(1).flatMap((name, index) =>
      games.filter(({ week }) => week === name).map((_, at) => `week${index + 1}_game${at + 1}`),
    );
    expect(NFL_SEASONS).toContain(season);
    expect(games).toHaveLength(272);
    expect(games.map(({ gameId }) => gameId)).toEqual(ids);
  });

  it.skipIf(!hasReferenceData)('has the real weeks, teams and kickoffs', () => {
    expect(bundled(nflSeason(season))).toEqual(real(nflGames(season)));
  });

  it('locks each confirmed game an hour before its kickoff', () => {
    const confirmed = nflSeason(season).filter(({ timeConfirmed }) => timeConfirmed);
    const notice = confirmed.map(({ gameTime, pickDeadline }) => gameTime - pickDeadline);
    expect(new Set(notice)).toEqual(new Set([HOUR]));
  });
});

describe('unconfirmed kickoffs', () => {
  it('do not occur in 2025, which has been played', () => {
    expect(unconfirmed(2025)).toEqual([]);
  });

  it.skipIf(!hasReferenceData)('are the Sunday 13:00 games of weeks 16 to 18 in 2026', () => {
    const placeholders = nflGames(2026).filter(
      ({ week, weekday, time }) => week >= 16 && weekday === 'Sunday' && time === '13:00',
    );
    expect(bundled(unconfirmed(2026))).toEqual(real(placeholders));
  });

  it.each([
    ['Week 16', 8, '2026-12-26T12:00-05:00'],
    ['Week 17', 11, '2027-01-02T12:00-05:00'],
    ['Week 18', 16, '2027-01-09T12:00-05:00'],
  ])('of %s, %i games, lock on Saturday at noon in New York', (name, count, noon) => {
    const games = unconfirmed(2026).filter(({ week }) => week === name);
    expect(games.map(({ pickDeadline }) => pickDeadline)).toEqual(
      Array(count).fill(new Date(noon)),
    );
  });
});

describe('the season on offer', () => {
  it.each([
    ['long before any season', '2024-01-01T00:00Z', 2025, 1],
    ['just before the first lock', '2025-09-04T19:19:59.999-04:00', 2025, 1],
    ['at the first lock', '2025-09-04T19:20-04:00', 2025, 2],
    ['midweek in October', '2025-10-15T12:00-04:00', 2025, 7],
    ['on the Friday of that week', '2025-10-17T12:00-04:00', 2025, 8],
    ['with only the last week open', '2026-01-02T12:00-05:00', 2025, 18],
    ['once the last week has begun', '2026-01-04T09:00-05:00', 2026, 1],
    ['between the seasons', '2026-06-01T00:00Z', 2026, 1],
    ['at Christmas', '2026-12-25T09:00-05:00', 2026, 17],
    ['just before an unconfirmed week locks', '2027-01-09T11:59-05:00', 2026, 18],
  ])('%s, %s, is %i from week %i', (_when, instant, season, firstOpen) => {
    const now = new Date(instant);
    expect(currentNflSeason(now)).toBe(season);
    expect(openWeeks(nflSeason(season), now)).toEqual(weeksFrom(firstOpen));
  });

  it.each(['2027-01-09T12:00-05:00', '2031-10-01T00:00Z'])(
    'is the newest, with no open week, at %s',
    (instant) => {
      const now = new Date(instant);
      expect(currentNflSeason(now)).toBe(2026);
      expect(openWeeks(nflSeason(2026), now)).toEqual([]);
    },
  );
});

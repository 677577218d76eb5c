import { expect, it } from 'vitest';
import { parseInstant, toLocalText } from '../time/instants.ts';
import { formatWeekLock, lockOfWeek } from './week-lock.ts';

const at = (text) => parseInstant(`2026-${text}`).instant;

it.each([
  ['Thursday to Monday', 'Sunday 13:00', ['09-17T20:15', '09-21T20:15'], '09-20T13:00'],
  ['a Wednesday opener', 'Sunday 13:00', ['09-09T20:20', '09-14T20:15'], '09-13T13:00'],
  ['only late games', 'Sunday 13:00', ['09-20T16:25', '09-21T20:15'], '09-20T13:00'],
  ['only Monday', 'Sunday 13:00', ['09-21T20:15'], '09-20T13:00'],
  ['the clocks going back', 'Sunday 13:00', ['10-29T20:15', '11-02T20:15'], '11-01T13:00'],
  ['a whole week of basketball', 'Monday 18:00', ['11-02T19:00', '11-08T21:00'], '11-02T18:00'],
  ['a week that is over by then', 'Sunday 13:00', ['09-17T20:15', '09-19T16:30'], null],
])('finds the lock for %s', (_case, weekLock, kickoffs, expected) => {
  const locksAt = lockOfWeek(weekLock, kickoffs.map(at));
  expect(locksAt && toLocalText(locksAt).slice(5)).toBe(expected);
});

it('words the time as the rest of the site does', () => {
  expect(['Sunday 13:00', 'Friday 00:05', 'Monday 12:30'].map(formatWeekLock)).toEqual([
    'Sunday 1:00 PM ET',
    'Friday 12:05 AM ET',
    'Monday 12:30 PM ET',
  ]);
});

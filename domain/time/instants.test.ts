import { expect, it } from 'vitest';
import { formatAge, formatCountdown, formatTime, HOUR, MINUTE } from './display.ts';
import { parseInstant, toLocalText } from './instants.ts';

it.each([
  ['2026-10-25T13:00', '2026-10-25T17:00:00Z'],
  ['2026-11-01T13:00', '2026-11-01T18:00:00Z'],
  ['2026-11-01T01:30', '2026-11-01T05:30:00Z'],
  ['2026-12-27 13:00:30', '2026-12-27T18:00:30Z'],
  ['2026-12-27T13:00Z', '2026-12-27T13:00:00Z'],
  ['2026-12-27T13:00:00.000+05:30', '2026-12-27T07:30:00Z'],
])('reads %s as %s', (text, utc) => {
  expect(parseInstant(text)).toEqual({ instant: new Date(utc) });
});

it.each([
  '2026-12-27',
  '12/27/2026 13:00',
  '2026-02-30T13:00',
  '2026-12-27T25:00',
  '0001-01-01T00:00',
  '2026-12-27T13:00[Asia/Tokyo]',
])('refuses %s', (text) => expect(parseInstant(text)).toEqual({ fault: 'malformed' }));

it('refuses the hour that spring skips', () => {
  expect(parseInstant('2027-03-14T02:30')).toEqual({ fault: 'skipped' });
});

it('shows times in New York, labelled', () => {
  expect(toLocalText('2026-12-28T01:20:00Z')).toBe('2026-12-27T20:20');
  expect(formatTime('2026-12-28T01:20:00Z')).toMatch(/^Sun, Dec 27, 8:20\sPM ET$/);
});

it('words durations', () => {
  expect([-5, 59_001, HOUR, 49 * HOUR].map(formatCountdown)).toEqual([
    '0:00',
    '1:00',
    '1h 0m',
    '2d 1h',
  ]);
  expect([0, 5 * MINUTE, 3 * HOUR, 50 * HOUR].map(formatAge)).toEqual([
    'just now',
    '5m ago',
    '3h ago',
    '2d ago',
  ]);
});

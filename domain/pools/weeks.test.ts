import { expect, it } from 'vitest';
import { normalizeWeek, spanOfLabel, weekCounts, weeksOf } from './weeks.ts';

it('gives each numbered week one spelling, and leaves labels alone', () => {
  const spellings = ['3', 'week 03', 'Week3', 'Week 3 - 2025', 'Week 3 2025'];
  expect(new Set(spellings.map(normalizeWeek))).toEqual(new Set(['Week 3']));
  expect(['Matchday', '2025', 'Week 0'].map(normalizeWeek)).toEqual(['Matchday', '2025', 'Week 0']);
});

it.each([
  ['Week 1 - 2025', 1, null],
  ['Weeks 1-8 (Survivor)', 1, 8],
  ['Week 1-8 2025', 1, 8],
  ['Postseason', null, null],
])('reads the span of %s', (label, firstWeek, lastWeek) => {
  expect(spanOfLabel(label)).toEqual({ firstWeek, lastWeek });
});

it('counts labelled games whatever the span', () => {
  const counts = (week) => weekCounts({ firstWeek: 2, lastWeek: 3 }, week);
  expect(['Week 1', 'Week 2', 'Week 4', 'Matchday'].map(counts)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

it('orders weeks by number', () => {
  const games = ['Final', 'Week 10', 'Week 2', 'Week 2'].map((week) => ({ week }));
  expect(weeksOf(games)).toEqual(['Week 2', 'Week 10', 'Final']);
});

import { expect, it } from 'vitest';
import { cfbSeason } from '../../pool-types/cfb-season.ts';
import { summaryOf } from '../registry.ts';
import { explainPickem } from './explain.ts';

it.each([
  ['nfl-pickem', {}, /winner.*is a point/],
  ['nfl-pickem', { confidence: true }, /winner.*earns its rank/],
  ['random-sports-pickem', { againstSpread: true }, /every game against the spread.*a point/],
  ['cfb-season', { againstSpread: true }, /against the spread.*earns its rank/],
])('sums up %s with %j', (poolType, rules, sentence) => {
  expect(summaryOf({ poolType }, rules)).toMatch(sentence);
});

it("explains confidence with the type's usual week", () => {
  const { picks } = explainPickem({ scoringRules: { confidence: true }, rounds: [] }, cfbSeason);
  expect(picks.join()).toContain('With 10 games');
});

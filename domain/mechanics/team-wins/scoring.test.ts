import { expect, it } from 'vitest';
import { shortOfSeason } from './scoring.ts';

const record = (wins, losses = null) => ({ wins, losses });

it.each([
  [{ Mets: record(81, 80), Cubs: record(48, 33) }, ['Cubs (48-33)']],
  [{ Mets: record(48), Cubs: record(33) }, ['Mets (48 wins)', 'Cubs (33 wins)']],
  [{ Mets: record(121), Cubs: record(41) }, []],
])('finds the unfinished seasons among %j', (records, short) => {
  expect(shortOfSeason(records)).toEqual(short);
});

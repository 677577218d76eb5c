import { expect, it } from 'vitest';
import { ByteBudget } from './byte-budget.ts';

const MB = 2 ** 20;

it('keeps room for a pick while files that cannot give way fill the rest', () => {
  const budget = new ByteBudget({ what: 'uploads', totalBytes: 64 * MB, eachBytes: 16 * MB });
  const reserve = (caller, bytes) => budget.reserve({ caller, bytes: 0 }, bytes)?.status;
  const files = Array.from({ length: 16 }, (_, account) => reserve(String(account), 4 * MB));
  expect([files.at(0), files.at(-1), reserve('player', 2000)]).toEqual([undefined, 503, undefined]);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitNumbers } from './confidence.ts';

const highestFirst = (numbers) => numbers.toSorted((a, b) => b - a);
const numbers = fc.integer({ min: 1, max: 20 });

it('gives free numbers in the order wished for, and just those wished for if it can', () => {
  fc.assert(
    fc.property(fc.uniqueArray(numbers, { minLength: 1 }), fc.array(numbers), (some, wished) => {
      const free = highestFirst(some);
      const given = fitNumbers(highestFirst(wished.slice(0, free.length)), free);
      expect(given).toEqual(free.filter((number) => given.includes(number)));

      const possible = free.filter((number) => wished.includes(number));
      expect(fitNumbers(possible, free)).toEqual(possible);
    }),
    { seed: 7 },
  );
});

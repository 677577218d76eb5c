import { expect, it } from 'vitest';
import { Turns } from './turns.ts';

it('takes callers in turn, and gives each half of the places that are left', async () => {
  const turns = new Turns({ what: 'jobs', atOnce: 1, eachAtOnce: 1, places: 8 });
  const order = [];
  const ask = (caller) =>
    turns
      .take(caller, async () => order.push(caller))
      .then(
        () => 200,
        ({ status }) => status,
      );

  const statuses = await Promise.all('aaaaabbbcde'.split('').map(ask));

  expect(statuses).toEqual([200, 200, 200, 200, 429, 200, 200, 429, 200, 200, 503]);
  expect(order.join('')).toBe('abcdabaa');
  expect(await ask('e')).toBe(200);
});

it('frees the place of work that fails', async () => {
  const turns = new Turns({ what: 'jobs', atOnce: 1, eachAtOnce: 1, places: 1 });
  await expect(turns.take('a', () => Promise.reject(new Error('No')))).rejects.toThrow('No');
  expect(await turns.take('a', async () => 'done')).toBe('done');
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { singleFlight } from './single-flight.ts';

it('shares a run only among those who asked before it began', async () => {
  const begun = [];
  const run = singleFlight(() => new Promise((resolve, reject) => begun.push({ resolve, reject })));
  const ask = () => run().catch(({ message }) => message);

  const early = [ask(), ask()];
  await nextTurn();
  const late = [ask(), ask()];
  await nextTurn();
  expect(begun).toHaveLength(1);
  begun[0].reject(new Error('lost'));
  await nextTurn();
  begun[1].resolve('fresh');

  expect(await Promise.all([...early, ...late])).toEqual(['lost', 'lost', 'fresh', 'fresh']);
  expect(begun).toHaveLength(2);
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { sharingReads } from './shared-reads.ts';
import { sql } from './sql.ts';

it('shares a read only among those who asked before it began', async () => {
  const begun = [];
  const read = sharingReads(
    ({ values }) => new Promise((resolve, reject) => begun.push({ values, resolve, reject })),
  );
  const ask = (id) => read(sql`select ${id}`).catch(({ message }) => message);

  const early = [ask(1), ask(1), ask(2)];
  await nextTurn();
  const late = [ask(1), ask(1)];
  begun[0].reject(new Error('lost'));
  begun[1].resolve(['other']);
  await nextTurn();
  begun[2].resolve(['fresh']);

  expect(await Promise.all(early)).toEqual(['lost', 'lost', ['other']]);
  expect(await Promise.all(late)).toEqual([['fresh'], ['fresh']]);
  expect(begun.map(({ values }) => values)).toEqual([[1], [2], [1]]);
});

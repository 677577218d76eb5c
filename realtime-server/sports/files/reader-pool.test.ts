import { afterEach, expect, it } from 'vitest';
import { ReaderPool } from './reader-pool.ts';

const job = (text) => ({
  kind: 'setup',
  upload: { bytes: Buffer.from(text), answers: {} },
  given: [{ poolType: 'mlb-season' }],
});
const CUBS = { teams: [{ team: 'Chicago Cubs', line: 85.5 }] };

let pool;
afterEach(() => pool.close());

it('refuses a file that is not read in time', async () => {
  // No process starts so quickly.
  pool = new ReaderPool(0.001);
  await expect(pool.read('ann', job('Cubs 85.5'))).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining('0.001 seconds'),
  });
});

it("holds only so many of an account's files, and does not make another wait for them", async () => {
  pool = new ReaderPool();
  const ended = [];
  const read = (who) => pool.read(who, job('Cubs 85.5')).finally(() => ended.push(who));
  await Promise.all(['ann', 'bob'].map(read));
  ended.length = 0;
  const flood = Promise.allSettled(Array.from({ length: 17 }, () => read('ann')));
  expect(await read('bob')).toMatchObject(CUBS);
  expect((await flood).map(({ reason }) => reason?.status)).toEqual([
    ...Array.from({ length: 16 }),
    429,
  ]);
  expect(ended.at(-1)).toBe('ann');
});

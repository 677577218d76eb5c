import { expect, it } from 'vitest';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

it('keeps the creator from grading a pool whose results are left to an administrator', async () => {
  const { path, creator, games } = await openPool(site, { entrants: 1 });
  await site.goTo(games[0].gameTime);
  const answer = await creator.send('POST', `${path}/results`, { gameResults: { g1: 'home' } });
  expect([answer.status, answer.body.code]).toEqual([403, 'forbidden']);
});

import { expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { openAny } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '2880' } });

/** After Week 1, Ann and Bob are in and Cat is out. In Week 2, Bob has the team that will lose. */
async function twoLeft(form) {
  const games = [
    game('w1', 'DAL', 'PHI', site.clock.in(HOUR), { week: 1 }),
    game('w2', 'KC', 'LAC', site.clock.in(DAY), { week: 2 }),
    game('w3', 'BAL', 'BUF', site.clock.in(9 * DAY), { week: 3 }),
  ];
  const pool = await openAny(site, {
    poolType: 'survivor',
    entrants: 3,
    games,
    lastWeek: 3,
    ...form,
  });
  const [ann, bob, cat] = pool.players;
  const vote = async (player, agree = true) =>
    (await player.send('PUT', `${pool.path}/split`, { agree })).body;
  const sheet = (...teams) => teams.map((pick, at) => ({ week: at + 1, pick }));
  await pool.save(ann, sheet('PHI', 'LAC'));
  await pool.save(bob, sheet('PHI', 'KC'));
  await pool.save(cat, sheet('DAL'));
  expect((await vote(ann)).message).toContain('once a week is complete');
  await pool.results({ gameResults: { w1: 'home' } });
  return { ...pool, ann, bob, cat, vote };
}

it('ends the pool when every survivor agrees, whatever happens afterwards', async () => {
  const pool = await twoLeft({ prizeDistribution: { first: 60, second: 30, third: 10 } });
  const { ann, bob, cat, vote } = pool;
  expect((await vote(cat)).code).toBe('forbidden');
  await vote(ann);
  await vote(ann, false);
  expect((await vote(bob)).split).toBe(false);
  expect(await pool.told(ann)).toContain('split');
  expect((await vote(ann)).split).toBe(true);

  await site.goTo(site.clock.in(DAY));
  expect((await pool.tryResults({ gameResults: { w2: 'home' } })).status).toBe(400);
  await site.goTo(site.clock.in(DAY));
  expect(await pool.gains()).toEqual([1350, 1350, 300]);
});

it('cannot be completed by someone who has seen their game begin', async () => {
  const { ann, bob, vote } = await twoLeft();
  await vote(ann);
  site.clock.set(site.clock.in(DAY));
  expect((await vote(bob)).message).toContain('Week 2 is under way');
});

it('forgets agreement when a correction changes who is in', async () => {
  const pool = await twoLeft();
  await pool.vote(pool.ann);
  await pool.results({ gameResults: { w1: 'void' } });
  const { survivors } = await pool.ann.get(`${pool.path}/split`);
  expect(survivors.map(({ agreed }) => agreed)).toEqual([false, false, false]);
});

it('waits while someone can still buy back in', async () => {
  const { ann, vote } = await twoLeft({ rebuyEnabled: true });
  expect((await vote(ann)).message).toBe('Someone can still buy back in');
});

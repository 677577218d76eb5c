import { expect, it } from 'vitest';
import { POOL_TYPES } from '#domain/pool-types/registry.ts';
import { MINUTE } from '#domain/time/display.ts';
import { openAny } from '#testing/mechanics.ts';
import { upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { TYPE_SAMPLES, TYPES_WITH_PICKS } from '#testing/type-samples.ts';

const site = siteForFile();

const ONE_TYPE_A_MECHANIC = [
  ...new Map(TYPES_WITH_PICKS.map((id) => [POOL_TYPES[id].mechanic, id])).values(),
];

/**
 * Gives what `attempt` gets at the very moment of a lock, before any sweep, and then from a server
 * whose clock is still short of a lock that another has announced.
 */
async function tooLate(lock, attempt) {
  site.clock.set(lock);
  const onTheDot = await attempt();
  await site.sweep();
  site.clock.set(Date.parse(lock) - MINUTE);
  return [onTheDot, await attempt()].map(({ body }) => body.code);
}

it.each(ONE_TYPE_A_MECHANIC)(
  'locks %s picks by the clock, and for a slow one',
  async (poolType) => {
    const { form, right, wrong } = TYPE_SAMPLES[poolType];
    const opened = await openAny(site, { poolType, ...form(site.clock) });
    const { path, players, save, trySave, current } = opened;
    const [player, rival] = players;
    const { nextLockAt } = await current();
    site.clock.set(Date.parse(nextLockAt) - 1);
    await save(player, right);

    const refusals = await tooLate(nextLockAt, () => trySave(player, wrong));

    expect(refusals).toEqual(['picks_locked', 'picks_locked']);
    expect((await rival.get(`${path}/picks/all`)).picks).toHaveLength(right.length);
  },
);

const guess = ({ trySave, players }) => trySave(players[0], [], { tiebreakerPick: 40 });

it.each([
  ['a tiebreaker guess', 'picks_locked', guess],
  ['joining', 'deadline_passed', ({ path, creator }) => creator.send('POST', `${path}/join`)],
  ['leaving', 'play_begun', ({ path, players }) => players[0].send('POST', `${path}/leave`)],
  ['cancelling', 'play_begun', ({ path, creator }) => creator.send('POST', `${path}/cancel`)],
])('refuses %s by the clock, and for a slow one', async (_what, code, attempt) => {
  const games = upcomingGames(site.clock, 1);
  const opened = await openAny(site, { games, tiebreakerQuestion: 'Points?' });
  expect(await tooLate(games[0].gameTime, () => attempt(opened))).toEqual([code, code]);
});

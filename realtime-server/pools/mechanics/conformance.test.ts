import { describe, expect, it } from 'vitest';
import { sum } from '#domain/collections.ts';
import { POOL_TYPE_IDS } from '#domain/pool-types/registry.ts';
import { rulebook } from '#domain/pools/rulebook.ts';
import { hasOption } from '#domain/pools/term-faults.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { openAny } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { eventually } from '#testing/socket.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';

// No bundled fixture is this late, to lend its kickoff to a sample's game.
const site = siteForFile({
  clock: new TestClock('2050-09-01T12:00:00Z'),
  settings: { PAYOUT_REVIEW_MINUTES: '60' },
});

const NO_SIDES = ['nfl-fantasy', 'nba-points'];

const inWords = (picks) => picks.map(({ slotName, pick }) => `${slotName}: ${pick}`).toSorted();

function sampleOf(poolType) {
  if (TYPE_SAMPLES[poolType]) return TYPE_SAMPLES[poolType];
  throw new Error(`Add a sample of ${poolType} to testing/type-samples.ts`);
}

function expectWholeRules({ pool, board }) {
  const rules = rulebook(pool, board, { payoutReviewMinutes: 60 });
  expect(rules.filter((section) => section.rules.length === 0)).toEqual([]);
  expect(JSON.stringify(rules)).toMatch(/(Entry|Each square) costs 1,000 sats/);
  expect(JSON.stringify(rules)).not.toMatch(/undefined|NaN|null/);
}

const DRAWN_TYPES = POOL_TYPE_IDS.filter((poolType) => sampleOf(poolType).drawn);

// A type that is drawn has no picks to hide or refuse, and is otherwise held to the same course.
it.each(DRAWN_TYPES)('%s plays from its rules page to its prize', async (poolType) => {
  const sample = sampleOf(poolType);
  const { pool, path, players, ...play } = await openAny(site, {
    poolType,
    ...sample.form(site.clock),
  });
  const watcher = await players[1].socket();
  expectWholeRules((await watcher.subscribe(`pool:${pool.id}`)).snapshot);
  expect((await play.trySave(players[0], [])).body.code).toBe('nothing_to_pick');
  expect((await players[0].get(`${path}/squares`)).secret).toBeUndefined();

  await site.goTo(site.clock.in(2 * DAY));
  const {
    data: { board },
  } = await watcher.receives('board:updated');
  const [winner, loser] = players.map(
    ({ id }) => board.squares.find(({ userId }) => userId === id).square,
  );
  expect((await players[1].get(`${path}/export/picks`)).text).toContain(`Square ${winner}: `);
  expect((await site.admin.send('POST', `${path}/join`)).body.code).toBe('deadline_passed');

  expect((await play.results(sample.results(board, loser))).pool.status).toBe('settling');
  expect(await play.column('rank')).toEqual([2, 1]);
  await play.results(sample.results(board, winner));
  expect((await play.results(sample.results(board, winner))).changed).toBe(0);
  expect(await play.column('score')).toEqual(sample.scores);
  expect(await play.gains()).toEqual([0, 0]);

  await site.goTo(site.clock.in(HOUR));
  expect(await play.gains()).toEqual([2000, 0]);
  expect((await play.tryResults(sample.results(board, loser))).body.code).toBe('pool_ended');
  watcher.socket.close();
});

describe.each(POOL_TYPE_IDS.filter((id) => !DRAWN_TYPES.includes(id)))('%s', (poolType) => {
  const sample = sampleOf(poolType);

  it('plays from its rules page to its prize', async () => {
    const form = { poolType, entrants: 2, maxParticipants: 3, ...sample.form(site.clock) };
    const { pool, path, creator, players, ...play } = await openAny(site, form);
    const [winner, loser] = players;
    const seenBy = async (viewer) =>
      (await viewer.get(`${path}/picks/all`)).picks.filter(({ userId }) => userId === winner.id);

    const watcher = await loser.socket();
    const { snapshot } = await watcher.subscribe(`pool:${pool.id}`);
    await watcher.subscribe(`members:${pool.id}`);
    expectWholeRules(snapshot);

    // An impossible entry is refused with its reason, and the saved one stays.
    await play.save(winner, sample.wrong);
    const { picks: saved } = await play.save(winner, sample.right);
    await play.save(loser, sample.wrong);
    const refusal = await play.trySave(winner, sample.impossible);
    expect([refusal.status, Object.keys(refusal.body.fields)[0]]).toEqual([
      400,
      expect.stringMatching(/^pick/),
    ]);
    expect(saved).toHaveLength(sample.right.length);
    expect(inWords(await play.picksOf(winner))).toEqual(inWords(saved));

    // Before the lock, others learn how many picks were made, and nothing else.
    expect([await seenBy(loser), await seenBy(creator)]).toEqual([[], []]);
    const { progress } = await creator.get(`${path}/progress`);
    expect(progress.find(({ userId }) => userId === winner.id).made).toBe(saved.length);
    expect((await loser.get(`${path}/splits`)).splits).toEqual([]);
    expect((await loser.get(`${path}/export/picks`)).text).not.toContain(winner.username);
    expect(await play.column('maxScore')).toEqual([null, null]);
    expect(watcher.events).toEqual([]);

    await site.goTo(site.clock.in(2 * DAY));
    await watcher.receives('picks:revealed');
    expect(inWords(await seenBy(loser))).toEqual(inWords(saved));
    const { text } = await loser.get(`${path}/export/picks`);
    expect(text.split(winner.username)).toHaveLength(saved.length + 1);
    const sides = (await loser.get(`${path}/splits`)).splits.flatMap((split) => split.sides);
    const counted = NO_SIDES.includes(poolType)
      ? 0
      : (await loser.get(`${path}/picks/all`)).submitted;
    expect(sum(sides.map(({ picks }) => picks))).toBe(counted);
    expect((await play.trySave(winner, sample.wrong)).status).toBe(409);
    expect((await play.trySave(winner, sample.right)).status).toBe(200);
    expect((await site.admin.send('POST', `${path}/join`)).body.code).toBe('deadline_passed');

    // A mistake leads for a while, a correction undoes it, and a repeat changes nothing.
    expect((await play.results(sample.mistaken)).pool.status).toBe('settling');
    expect(await play.column('rank')).toEqual([2, 1]);
    await play.results(sample.results);
    expect((await play.results(sample.results)).changed).toBe(0);
    expect(await play.column('score')).toEqual(sample.scores);
    const pushed = () =>
      watcher.events.findLast(({ event }) => event === 'leaderboard:updated')?.data.entries[0];
    await eventually(() => pushed()?.userId === winner.id && pushed().score === sample.scores[0]);
    expect(await play.gains()).toEqual([0, 0]);

    await site.goTo(site.clock.in(HOUR));
    expect(await play.gains()).toEqual([2000, 0]);
    expect(await play.column('score')).toEqual(sample.scores);
    expect((await play.tryResults(sample.mistaken)).body.code).toBe('pool_ended');
    watcher.socket.close();
  });

  it('scores a copied entry alike, and pays the week wherever the type has weekly prizes', async () => {
    const weekly = hasOption({ poolType }, 'weeklyPrizePercent');
    const terms = {
      entriesPerUser: 2,
      weeklyPrizePercent: weekly ? 40 : 0,
      lastWeek: weekly ? 1 : null,
    };
    const { path, players, ...play } = await openAny(site, {
      poolType,
      ...terms,
      ...sample.form(site.clock),
    });
    const [owner, rival] = players;
    const { entryId: from, picks } = await play.save(owner, sample.right);
    await play.save(rival, sample.wrong);
    const { entry } = await owner.post(`${path}/entries`);
    await owner.put(`${path}/sheet?entryId=${entry.id}`, { picks: sample.wrong });
    const copy = await owner.post(`${path}/sheet/copy?entryId=${entry.id}`, { from });
    expect(inWords(copy.picks)).toEqual(inWords(picks));

    await site.goTo(site.clock.in(2 * DAY));
    await play.results(sample.results);
    await site.goTo(site.clock.in(HOUR));
    expect((await play.table()).map(({ score, prize }) => [score, prize])).toEqual([
      [sample.scores[0], 1500],
      [sample.scores[0], 1500],
      [sample.scores[1], 0],
    ]);
    const paid = (await play.current()).weeklyPrizes.filter(({ status }) => status === 'paid');
    expect(paid).toHaveLength(Number(weekly));
  });
});

import { expect, it, onTestFinished } from 'vitest';
import { scoreboardOf } from '#demo/scoreboard.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { siteWithFeed } from '#testing/feed.ts';
import { startSite } from '#testing/site.ts';

const KICKOFF = '2027-09-12T17:00:00.000Z';
const BEARS = { id: '1', awayTeam: 'Chicago Bears', homeTeam: 'Detroit Lions' };
const JETS = { id: '2', awayTeam: 'New York Jets', homeTeam: 'Buffalo Bills' };

const listed = (bears = {}, jets = {}) =>
  scoreboardOf(
    [
      { ...BEARS, ...bears },
      { ...JETS, kickoff: '2027-09-12T20:25Z', ...jets },
    ].map((game) => ({ season: 2027, week: 1, kickoff: KICKOFF, state: 'pre', ...game })),
  );

const playing = (awayScore, homeScore) => ({ state: 'in', awayScore, homeScore, detail: '2nd' });
const final = (awayScore, homeScore) => ({ state: 'post', awayScore, homeScore });

/** Ann has the Bears and the Jets, and Bob the Lions and the Bills. */
async function sunday(settings) {
  const { site, feed, poolFromFeed } = await siteWithFeed('2027-09-01T12:00Z', settings);
  feed.scoreboard = listed();
  const open = (form) => poolFromFeed('nfl', '2027-09-12', '2027-09-12', form);
  const pool = await open();
  const [ann, bob] = pool.players;
  for (const [player, pick] of [
    [ann, 'away'],
    [bob, 'home'],
  ])
    await pool.save(
      player,
      pool.games.map(({ gameId }) => ({ gameId, pick })),
    );
  async function next(reply, wait = 5 * MINUTE) {
    feed.scoreboard = reply;
    await site.goTo(site.clock.in(wait));
  }
  const alerts = async () =>
    (await site.admin.notifications()).flatMap((n) => (n.type === 'feed_trouble' ? n.message : []));
  return { site, feed, open, pool, ann, bob, next, alerts };
}

it('shows live scores and a provisional table, and pays only on finals', async () => {
  const { site, open, pool, ann, bob, next } = await sunday();
  const survivor = await open({ poolType: 'survivor', lastWeek: 1 });
  await survivor.save(ann, [{ week: 1, pick: 'CHI' }]);
  await survivor.save(bob, [{ week: 1, pick: 'BUF' }]);
  const watcher = await ann.socket();
  await watcher.subscribe(`pool:${pool.pool.id}`);

  site.clock.set(KICKOFF);
  await next(listed(playing(0, 0)));
  expect((await survivor.live()).entries.map(({ eliminated }) => eliminated)).toEqual([
    false,
    false,
  ]);
  await next(listed(playing(3, 7)));
  const { data } = await watcher.receives(
    'live:updated',
    ({ scores }) => scores[0]?.homeScore === 7,
  );
  expect(data.scores).toMatchObject([{ awayScore: 3, detail: '2nd' }]);
  expect(data.entries).toMatchObject([
    { userId: bob.id, rank: 1, score: 1, movement: 0, projectedPrize: 2000, prize: 0 },
    { userId: ann.id, rank: 2, score: 0, movement: 0 },
  ]);
  await watcher.receives('live-standing:updated', ({ rank }) => rank === 2);
  expect((await watcher.subscribe(`pool:${pool.pool.id}`)).snapshot.liveMe.rank).toBe(2);
  expect((await survivor.live()).entries.at(-1)).toMatchObject({
    userId: ann.id,
    eliminated: true,
  });
  expect(await survivor.column('eliminated')).toEqual([false, false]);
  expect(await pool.column('score')).toEqual([0, 0]);

  // Finished early with Bob ahead on the day, the pot is still split on what is final.
  await site.admin.post(`/api/admin/pools/${survivor.pool.id}/settle`);
  expect(await survivor.column('prize')).toEqual([1000, 1000]);

  await next(listed(final(10, 7), playing(0, 3)), 4 * HOUR);
  expect((await pool.live()).entries).toMatchObject([
    { userId: ann.id, rank: 1, movement: 0 },
    { userId: bob.id, rank: 1, movement: 1 },
  ]);
  await next(listed(final(10, 7), final(21, 20)));
  expect(await pool.column('prize')).toEqual([2000, 0]);
  expect(await pool.current()).toMatchObject({ status: 'completed', live: false });
  expect((await pool.live()).entries).toEqual([]);
});

it('asks only around game time, and once for any number of servers', async () => {
  const { site, feed, next } = await sunday();
  const shared = site.store.DATABASE_URL && { store: site.store, settings: feed.settings };
  const second = shared && (await startSite({ ...shared, clock: site.clock }));
  if (second) onTestFinished(second.stop);
  async function asked(move) {
    feed.requests.length = 0;
    site.clock.set(move);
    await Promise.all([site.sweep(), second?.sweep()]);
    return [...feed.requests];
  }
  const [day, week] = ['20270912', '2027&seasontype=2&week=1'].map(
    (dates) => `football/nfl/scoreboard?dates=${dates}&limit=500`,
  );

  expect(await asked('2027-09-08T12:00Z')).toEqual([]);
  expect(await asked('2027-09-10T15:00Z')).toEqual([week]);
  expect(await asked('2027-09-10T20:00Z')).toEqual([]);
  expect(await asked('2027-09-12T16:45Z')).toEqual([week]);
  expect(await asked('2027-09-12T16:55:00Z')).toEqual([day]);
  expect(await asked('2027-09-12T16:55:20Z')).toEqual([]);
  expect(await asked('2027-09-12T16:55:30Z')).toEqual([day]);
  await next(listed(final(1, 0), final(1, 0)), 7 * HOUR);
  expect(await asked(site.clock.in(HOUR))).toEqual([]);
});

it('backs off from failures, changes nothing that it cannot read, and says so', async () => {
  const { site, feed, pool, next, alerts } = await sunday();
  site.clock.set(KICKOFF);
  await next(listed(playing(3, 0)));
  const before = [await pool.stored(), (await pool.live()).scores];

  const down = (response) => response.writeHead(500).end();
  feed.requests.length = 0;
  for (let ticks = 0; ticks < 6; ticks++) await next(down, 30_000);
  expect([feed.requests.length, await alerts()]).toEqual([2, []]);
  await next((response) => response.destroy(), 30_000);
  expect(await alerts()).toEqual(['NFL scores: it did not answer. Nothing was changed.']);

  const renamed = listed(final(9, 0), final(9, 0));
  for (const event of renamed.events) event.status = { phase: 'done' };
  const forfeit = listed(final(2, 0));
  forfeit.events[0].status.type.name = 'STATUS_FORFEIT';
  for (const [reply, alert] of [
    [(response) => response.end('<html>'), 'not JSON'],
    [renamed, 'none of its games was understood'],
    [forfeit, 'unknown status STATUS_FORFEIT'],
    [listed({ ...final(9, 0), homeTeam: 'Miami Dolphins' }), 'is now listed as'],
  ]) {
    await next(reply, 15 * MINUTE);
    expect(await alerts()).toEqual([expect.stringContaining(alert)]);
    expect([await pool.stored(), (await pool.live()).scores]).toEqual(before);
  }
  await next(listed(final(9, 0)), 15 * MINUTE);
  expect(await pool.column('score')).toEqual([1, 0]);
  expect((await site.admin.get('/api/admin/fixtures')).feed.problems).toEqual([]);
});

it('reads the rest of a reply in which one game is malformed, and names that game', async () => {
  const { site, pool, next, alerts } = await sunday();
  site.clock.set(KICKOFF);
  const reply = listed(final(9, 0), final(9, 0));
  Object.assign(reply.events[1], { name: 'Jets at Bills', status: { phase: 'done' } });
  reply.events.push(null);
  await next(reply);
  expect((await pool.stored()).map(({ status }) => status)).toEqual(['final', 'scheduled']);
  expect(await alerts()).toEqual([expect.stringContaining('Jets at Bills was not understood')]);
});

it('moves kickoffs, locks a game that starts early, and yields to an administrator', async () => {
  const { site, open, pool, ann, next } = await sunday({ PAYOUT_REVIEW_MINUTES: '60' });
  const own = await open();
  const [bears, jets] = await pool.stored();
  const enter = (entry) => site.admin.post('/api/admin/fixtures', { fixtures: [entry] });
  await next(listed({}, { kickoff: '2027-09-13T00:20Z' }), 10 * DAY);
  expect((await pool.stored())[1].locksAt).toBe('2027-09-13T00:20:00.000Z');

  await enter({ id: jets.fixtureId, gameTime: '2027-09-12T22:00Z' });
  site.clock.set('2027-09-12T16:50Z');
  await next(listed(playing(0, 0)));
  expect((await pool.trySave(ann, [{ gameId: bears.id, pick: 'home' }])).status).toBe(409);
  expect((await pool.stored())[1].locksAt).toBe('2027-09-12T22:00:00.000Z');

  await own.results({ gameResults: { [bears.gameId]: 'void' } });
  site.clock.set('2027-09-12T21:55Z');
  await next(listed(final(10, 7)));
  await next(listed(playing(3, 7)), MINUTE);
  expect(await pool.column('score')).toEqual([1, 0]);
  expect((await own.stored())[0].status).toBe('void');

  await enter({ id: bears.fixtureId, result: { homeScore: 14, awayScore: 10 } });
  await next(listed(final(10, 7)));
  expect(await pool.column('score')).toEqual([0, 1]);
  await enter({ id: bears.fixtureId, followFeed: true });
  await next(listed(final(10, 7)), 0);
  expect(await pool.column('score')).toEqual([1, 0]);
});

it('takes back a final that the feed takes back, before it is paid', async () => {
  const { site, pool, next } = await sunday({ PAYOUT_REVIEW_MINUTES: '60' });
  site.clock.set('2027-09-12T23:00Z');
  await next(listed(final(10, 7), final(3, 3)));
  expect((await pool.current()).status).toBe('settling');
  await next(listed(playing(10, 14), final(3, 3)));
  expect(await pool.current()).toMatchObject({ status: 'active', live: true });
  await next(listed(final(10, 21), final(3, 3)));
  await next(listed(final(10, 21), final(3, 3)), HOUR);
  expect(await pool.gains()).toEqual([0, 2000]);
});

it('keeps a postponed game open for a time that is real, and follows it again', async () => {
  const { site, pool, ann, next } = await sunday();
  const [bears] = await pool.stored();
  const pick = async () => (await pool.trySave(ann, [{ gameId: bears.id, pick: 'home' }])).status;
  const enter = (entry) =>
    site.admin.post('/api/admin/fixtures', { fixtures: [{ id: bears.fixtureId, ...entry }] });
  const [postponed, undated] = [listed(), listed({ kickoff: '2027-09-15T04:00Z' })];
  Object.assign(postponed.events[0].status.type, { name: 'STATUS_POSTPONED', state: 'post' });
  undated.events[0].competitions[0].timeValid = false;

  await next(postponed, 11 * DAY);
  await next(undated, DAY);
  expect((await pool.stored())[0]).toMatchObject({ status: 'postponed', locksAt: null });
  await enter({ gameTime: '2027-09-15T17:00Z' });
  await next(postponed, DAY);
  expect(await pick()).toBe(200);

  await enter({ result: 'postponed' });
  await enter({ result: 'pending' });
  await next(listed(final(0, 1)), DAY);
  expect((await pool.stored()).at(-1)).toMatchObject({ id: bears.id, status: 'final' });
});

it('reports picks made after a start that it heard of late, and a game that vanishes', async () => {
  const { site, pool, ann, next, alerts } = await sunday();
  site.clock.set('2027-09-12T16:30Z');
  await pool.save(ann, [{ gameId: pool.games[0].gameId, pick: 'home' }]);
  await next(listed({ ...final(0, 7), kickoff: '2027-09-12T13:30Z' }));
  expect((await pool.log()).at(-1)).toContain('1 pick was saved after it began');
  expect((await site.admin.notifications())[0].title).toBe('Late picks');

  await next({ events: [] }, 6 * HOUR);
  expect(await alerts()).toEqual([expect.stringContaining('should have begun, and is not listed')]);
});

import { describe, expect, it } from 'vitest';
import { reviewMinutesOf } from '#domain/pools/review.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { openAny } from '#testing/mechanics.ts';
import { game, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';

const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '60' } });

async function gradedPool(form) {
  const pool = await openAny(site, { resultsBy: 'creator', ...form });
  const grade = async (body) =>
    (await pool.creator.send('POST', `${pool.path}/results`, body)).body;
  const disputes = (player) => player.get(`${pool.path}/disputes`);
  const dispute = async (player, logId) =>
    (await player.send('POST', `${pool.path}/disputes`, { logId, reason: 'Wrong' })).body;
  return { ...pool, grade, disputes, dispute };
}

const decide = async ({ id }, upheld) =>
  (await site.admin.send('POST', `/api/admin/disputes/${id}`, { upheld })).body;

describe("a creator's results", () => {
  it('yield to a shared result, and never replace one', async () => {
    const games = (await site.admin.get('/api/schedules/nfl')).games.slice(0, 2);
    const pool = await gradedPool({ games });
    const [first, second] = (await pool.creator.get(`${pool.path}/games`)).games;
    await pool.save(pool.players[0], [{ gameId: first.id, pick: 'home' }]);
    await site.goTo(first.locksAt);
    const early = await pool.grade({
      gameResults: { [first.id]: 'home', [second.id]: 'postponed' },
    });
    expect([early.code, await pool.column('score')]).toEqual(['not_locked', [0, 0]]);
    await pool.grade({ gameResults: { [first.id]: 'home' } });
    expect(await pool.column('score')).toEqual([1, 0]);

    const result = { homeScore: 0, awayScore: 3 };
    await site.admin.post('/api/admin/fixtures', { fixtures: [{ id: first.fixtureId, result }] });
    expect(await pool.column('score')).toEqual([0, 0]);
    expect((await pool.grade({ gameResults: { [first.id]: 'home' } })).code).toBe('result_ruled');
  });

  const ONE_A_MECHANIC = [
    'survivor',
    'soccer-pickem',
    'mlb-playoff-points',
    'nba-bracket',
    'nba-points',
    'nfl-fantasy',
  ];

  it.each(ONE_A_MECHANIC)(
    "wait for the lock in %s, and leave an administrator's",
    async (poolType) => {
      const { form, results, mistaken } = TYPE_SAMPLES[poolType];
      const pool = await gradedPool({ poolType, ...form(site.clock) });
      expect((await pool.grade(mistaken)).code).toBe('not_locked');
      await site.goTo((await pool.current()).nextLockAt);
      expect((await pool.grade(mistaken)).changed).toBeGreaterThan(0);
      await pool.results(results);
      expect((await pool.grade(mistaken)).code).toBe('result_ruled');
    },
  );

  it('are a choice that is fixed at the first entry', async () => {
    const pool = await gradedPool({ resultsBy: 'administrator' });
    expect((await pool.tryEdit({ resultsBy: 'creator' })).body.code).toBe('terms_frozen');
    await site.goTo(site.clock.in(DAY));
    expect((await pool.grade({ gameResults: { g1: 'home' } })).code).toBe('forbidden');
  });

  it('are reviewed from the kickoff, and a late change is reported', async () => {
    const gameTime = site.clock.in(6 * DAY);
    const games = [{ ...upcomingGames(site.clock)[0], gameTime }];
    const pool = await gradedPool({ games });
    await site.goTo(site.clock.in(DAY));
    await pool.grade({ gameResults: { g1: 'home' } });
    expect((await pool.current()).settlesAt).toBe(site.clock.in(5 * DAY + HOUR));
    await pool.grade({ gameResults: { g1: 'away' } });
    expect((await site.admin.notifications())[0].title).toBe('A payout was put back');
  });

  it('cannot excuse anyone a week of Survivor', async () => {
    const games = upcomingGames(site.clock, 3).map((one, at) => ({ ...one, week: at + 1 }));
    const pool = await gradedPool({ poolType: 'survivor', games, lastWeek: 3, entrants: 3 });
    const { creator, players } = pool;
    await creator.post(`${pool.path}/join`);
    await pool.save(creator, [{ week: 1, pick: 'PHI' }]);
    await pool.save(players[0], [{ week: 1, pick: 'PHI' }]);
    for (const player of players.slice(1)) {
      await pool.save(player, [
        { week: 1, pick: 'DAL' },
        { week: 2, pick: 'KC' },
      ]);
    }
    await site.goTo(games[0].gameTime);
    await pool.grade({ gameResults: { g1: 'away' } });
    await site.goTo(games[1].gameTime);
    expect((await pool.grade({ gameResults: { g1: 'home' } })).code).toBe('result_ruled');
    await pool.results({ gameResults: { g1: 'home' } });
    const out = Object.fromEntries(
      (await pool.table()).map((row) => [row.userId, row.eliminatedWeek]),
    );
    expect([out[creator.id], out[players[0].id]]).toEqual([2, null]);
  });

  it('cannot be put off by games that a creator adds', async () => {
    const pool = await gradedPool({ lastWeek: 2 });
    expect((await pool.tryEdit({ games: [] })).status).toBeGreaterThanOrEqual(400);
    await site.goTo(site.clock.in(DAY));
    async function add(week, days) {
      const extra = game('extra', 'NYJ', 'NE', site.clock.in(days * DAY), { week });
      return (await pool.tryEdit({ games: [...pool.games, extra] })).status;
    }
    expect([await add('Bonus', 9), await add(2, 700), await add(2, 9)]).toEqual([409, 409, 200]);
  });

  it('wait at least a day when the sats are real', () => {
    const minutes = (resultsBy, practice, payoutReviewMinutes) =>
      reviewMinutesOf({ resultsBy }, { practice, payoutReviewMinutes });
    expect(minutes('creator', false, 0)).toBe(1440);
    expect(minutes('creator', false, 3000)).toBe(3000);
    expect([minutes('creator', true, 5), minutes('administrator', false, 5)]).toEqual([5, 5]);
  });
});

describe('a dispute', () => {
  /** The creator has given the only game to the home team, which Ann picked and Bob did not. */
  async function disputed() {
    const pool = await gradedPool({ games: upcomingGames(site.clock, 1) });
    const [ann, bob] = pool.players;
    await pool.save(ann, [{ gameId: 'g1', pick: 'home' }]);
    await pool.save(bob, [{ gameId: 'g1', pick: 'away' }]);
    await site.goTo(site.clock.in(DAY));
    await pool.grade({ gameResults: { g1: 'home' } });
    const [{ logId }] = (await pool.disputes(bob)).disputable;
    return { ...pool, ann, bob, logId, raised: await pool.dispute(bob, logId) };
  }

  it('holds the payout until it is dismissed', async () => {
    const pool = await disputed();
    expect((await pool.dispute(pool.bob, pool.logId)).code).toBe('not_disputable');
    expect((await pool.grade({ gameResults: { g1: 'away' } })).code).toBe('disputed');
    await site.goTo(site.clock.in(2 * HOUR));
    expect(await pool.current()).toMatchObject({ status: 'settling', disputed: true });
    const settle = await site.admin.send('POST', `/api/admin/pools/${pool.pool.id}/settle`);
    expect(settle.body.code).toBe('disputed');
    expect((await pool.dispute(pool.ann, pool.logId)).code).toBe('review_over');
    expect((await site.admin.get('/api/admin/disputes')).disputes).toMatchObject([
      { reason: 'Wrong' },
    ]);

    await decide(pool.raised, false);
    expect(await pool.gains()).toEqual([2000, 0]);
    expect(await pool.told(pool.bob)).toContain('dispute_decided');
    expect((await decide(pool.raised, true)).code).toBe('dispute_closed');
    const { lines } = await site.admin.get('/api/admin/log');
    expect(lines[0].message).toMatch(/^Dismissed the dispute of /);
  });

  it('is made once, and what was looked at then stands', async () => {
    const pool = await disputed();
    await decide(pool.raised, false);
    expect((await pool.dispute(pool.bob, pool.logId)).code).toBe('not_disputable');
    expect((await pool.grade({ gameResults: { g1: 'away' } })).code).toBe('result_ruled');
  });

  it('is upheld by a correction, which starts the window again', async () => {
    const pool = await disputed();
    expect((await decide(pool.raised, true)).code).toBe('not_corrected');
    await site.goTo(site.clock.in(2 * HOUR));
    await pool.results({ gameResults: { g1: 'away' } });
    await decide(pool.raised, true);
    expect(await pool.gains()).toEqual([0, 0]);
    await site.goTo(site.clock.in(HOUR));
    expect(await pool.gains()).toEqual([0, 2000]);
    const { log } = await pool.ann.get(`${pool.path}/log`);
    expect(log.map(({ kind, actor }) => [kind, actor]).toReversed()).toEqual([
      ['result', pool.creator.username],
      ['dispute', pool.bob.username],
      ['correction', 'admin'],
      ['dispute', 'admin'],
      ['payout', null],
    ]);
  });
});

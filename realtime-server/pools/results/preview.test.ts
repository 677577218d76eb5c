import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { asResults, nbaField, PLAYERS, sheetForm, wholeBracket } from '#testing/fields.ts';
import { openAny, openSurvivor } from '#testing/mechanics.ts';
import { upcomingGames, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const effectOf = ({ path }, body, asker = site.admin) => asker.post(`${path}/results/effect`, body);
const versionOf = async ({ path }) => (await site.admin.get(`${path}/leaderboard`)).version;
const paid = (...rows) => ({
  count: rows.length,
  first: rows.map(([{ username }, prize]) => ({ username, prize })),
});
const NOBODY = { count: 0, first: [] };

/** Two games. Ann has both home teams and guesses 40, and Bob both visitors and 50. */
async function pickem(form) {
  const pool = await openAny(site, { games: upcomingGames(site.clock, 2), ...form });
  const [ann, bob] = pool.players;
  const guess = (number) => (form?.tiebreakerQuestion ? number : undefined);
  await ann.put(`${pool.path}/sheet`, winners({ g1: 'home', g2: 'home' }, guess(40)));
  await bob.put(`${pool.path}/sheet`, winners({ g1: 'away', g2: 'away' }, guess(50)));
  return { ...pool, ann, bob, lockAll: () => site.goTo(site.clock.in(DAY + HOUR)) };
}

describe('a preview of results', () => {
  it('names who would be paid what, leaves no trace, and is what then happens', async () => {
    const pool = await pickem({ prizeDistribution: { first: 50, second: 30, third: 20 } });
    await pool.lockAll();
    const first = await effectOf(pool, { gameResults: { g1: 'home' } });
    expect(first.effect).toMatchObject({ endsPlay: false, winners: NOBODY });

    const body = { gameResults: { g1: 'home', g2: 'home' } };
    const before = [await pool.current(), await pool.table(), await pool.log()];
    expect(await effectOf(pool, body)).toMatchObject({
      changed: 2,
      corrections: NOBODY,
      effect: {
        endsPlay: true,
        fromOpenPicks: false,
        winners: paid([pool.ann, 1250], [pool.bob, 750]),
      },
    });
    expect([await pool.current(), await pool.table(), await pool.log()]).toEqual(before);
    expect(await pool.gains()).toEqual([0, 0]);

    await pool.results(body);
    expect(await pool.gains()).toEqual([1250, 750]);
  });

  it('sees that a tiebreaker answer ends the pool, and lists corrections', async () => {
    const pool = await pickem({ tiebreakerQuestion: 'Total points?' });
    await pool.lockAll();
    await pool.results({ gameResults: { g1: 'home', g2: 'away' } });
    expect((await effectOf(pool, { tiebreakerAnswer: 49 })).effect).toMatchObject({
      endsPlay: true,
      winners: paid([pool.bob, 2000]),
    });
    expect((await effectOf(pool, { gameResults: { g1: 'away' } })).corrections.first).toEqual([
      expect.stringContaining('Dallas Cowboys won, corrected from Philadelphia Eagles won'),
    ]);
  });

  it('names who Settle Now would pay, and settles only on those standings', async () => {
    const pool = await pickem();
    const settle = `/api/admin/pools/${pool.pool.id}/settle`;
    await pool.results({ gameResults: { g1: 'home' } });
    const { effect, standingsVersion } = await site.admin.post(`${settle}/effect`);
    expect(effect.winners).toEqual(paid([pool.ann, 2000]));

    await pool.results({ gameResults: { g1: 'away' } });
    const late = await site.admin.send('POST', `${settle}?standingsVersion=${standingsVersion}`);
    expect([late.status, late.body.code]).toEqual([409, 'stale_results']);
    expect(await pool.gains()).toEqual([0, 0]);
    await site.admin.post(`${settle}?standingsVersion=${await versionOf(pool)}`);
    expect(await pool.gains()).toEqual([0, 2000]);
  });
});

describe('a preview keeps open picks hidden', () => {
  const HIDDEN = { hidden: true, endsPlay: false, winners: NOBODY, eliminated: NOBODY };

  it('from an administrator who is playing, until they lock', async () => {
    const pool = await pickem();
    await site.admin.enter(pool.pool);
    const body = { gameResults: { g1: 'home', g2: 'home' } };
    await site.goTo(site.clock.in(DAY));
    expect((await effectOf(pool, body)).effect).toMatchObject(HIDDEN);
    expect((await effectOf(pool, { gameResults: { g1: 'home' } })).effect.hidden).toBe(false);
    await site.goTo(site.clock.in(HOUR));
    expect((await effectOf(pool, body)).effect.winners).toEqual(paid([pool.ann, 3000]));
  });

  it('in a bracket', async () => {
    const pool = await openAny(site, sheetForm(site.clock, 'nba-bracket', nbaField()));
    const picks = wholeBracket(nbaField(), 'top', 5);
    await pool.save(pool.players[0], picks);
    await site.admin.enter(pool.pool);
    expect((await effectOf(pool, asResults(picks))).effect).toMatchObject(HIDDEN);
  });

  it('from a creator, whose first result would lock a Survivor week with no games', async () => {
    const pool = await openSurvivor(site, { games: [], resultsBy: 'creator' });
    await pool.pickAll(1, ['DAL', 'PHI']);
    const body = { week: 1, results: { DAL: 'loss', PHI: 'win' } };
    expect((await effectOf(pool, body, pool.creator)).effect).toMatchObject(HIDDEN);
    expect((await effectOf(pool, body)).effect).toMatchObject({
      fromOpenPicks: true,
      eliminated: { first: [pool.players[0].username] },
    });
    expect((await site.admin.send('POST', `${pool.path}/join`)).status).toBe(403);
  });

  it('and refuses a creator a game that has not locked', async () => {
    const { path, creator } = await pickem({ resultsBy: 'creator' });
    const { body } = await creator.send('POST', `${path}/results/effect`, {
      gameResults: { g1: 'home' },
    });
    expect(body.code).toBe('not_locked');
  });
});

describe('results', () => {
  it('that were typed before someone else entered theirs are refused', async () => {
    const pool = await pickem();
    const standingsVersion = await versionOf(pool);
    const theirs = { gameResults: { g1: 'home' }, standingsVersion };
    await pool.results(theirs);
    const stale = await pool.tryResults({ gameResults: { g1: 'away' }, standingsVersion });
    expect([stale.status, stale.body.code]).toEqual([409, 'stale_results']);
    expect(await pool.column('score')).toEqual([1, 0]);
    // Sending again what is already saved overwrites nothing.
    expect((await pool.results(theirs)).changed).toBe(0);
  });

  it.each([-5, 0.9, 1000])('refuse a score of %d in plain words', async (awayScore) => {
    const pool = await pickem();
    const { status, body } = await pool.tryResults({
      gameScores: { g1: { awayScore, homeScore: 0 } },
    });
    expect([status, body.message]).toEqual([400, 'A score is a whole number from 0 to 999']);
  });

  it('are said to be in only when the whole week is', async () => {
    const pool = await openAny(site, { poolType: 'nfl-fantasy', name: 'Fancy', lastWeek: 2 });
    async function toldAfter(body) {
      await pool.results({ week: 1, ...body });
      await site.sweep();
      const told = await pool.players[0].notifications();
      return told.find(({ type, poolId }) => type === 'results_posted' && poolId === pool.pool.id)
        .message;
    }
    const partly = 'Week 1 results so far were updated for Fancy. More are to come.';
    expect(await toldAfter({ statistics: { [PLAYERS.hurts]: { passingYards: 9 } } })).toBe(partly);
    expect(await toldAfter({ complete: { g1: true }, gameResults: { g2: 'postponed' } })).toBe(
      partly,
    );
    expect(await toldAfter({ complete: { g3: true }, gameResults: { g2: 'void' } })).toMatch(
      /^Week 1 results are in for Fancy\. You scored/,
    );
  });
});

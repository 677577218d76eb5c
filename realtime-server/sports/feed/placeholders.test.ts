import { expect, it } from 'vitest';
import { scoreboardOf } from '#demo/scoreboard.ts';
import { isPlaceholder } from '#domain/fixtures/placeholders.ts';
import { siteWithFeed } from '#testing/feed.ts';
import { openAny } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';

const KICKOFF = '2026-07-04T17:00:00.000Z';
const UNKNOWN = { awayTeam: 'Round of 32 3 Winner', homeTeam: 'Canada' };
const KNOWN = { awayTeam: 'Morocco', homeTeam: 'Canada' };

const listed = (match) =>
  scoreboardOf([{ id: '760502', season: 2026, week: 0, kickoff: KICKOFF, state: 'pre', ...match }]);

async function worldCup() {
  const { site, feed } = await siteWithFeed('2026-06-29T12:00Z');
  const span = { league: 'fifa.world', from: '2026-07-04', to: '2026-07-04' };
  const offered = async () => (await site.admin.post('/api/schedules/feed', span)).games;
  feed.scoreboard = listed(UNKNOWN);
  return { site, feed, offered };
}

/** As release 0.1.0 left it. */
const storePlaceholder = (site) =>
  site.parts.db.writer().em.execute(
    `insert into fixtures (league, feed_id, season, away_team, home_team, game_time, time_confirmed)
    values ('fifa.world', '760502', 2026, ?, ?, ?, true)`,
    [UNKNOWN.awayTeam, UNKNOWN.homeTeam, KICKOFF],
  );

it('tells a placeholder from a team by its name', () => {
  const placeholders = [
    'Round of 32 3 Winner',
    'Semifinal 2 Loser',
    'Group C 2nd Place',
    'Third Place Group A/B/C/D/F',
    'TBD Home',
  ];
  const teams = ['Bodo/Glimt', 'Mainz 05', '1. FC Köln', 'Winthrop', 'Philadelphia 76ers'];
  expect([...placeholders, ...teams].filter(isPlaceholder)).toEqual(placeholders);
});

it.each([false, true])(
  'offers a game only once its teams are known (stored: %s)',
  async (stored) => {
    const { site, feed, offered } = await worldCup();
    if (stored) await storePlaceholder(site);
    expect(await offered()).toEqual([]);
    feed.scoreboard = listed(KNOWN);
    site.clock.set('2026-06-30T12:00Z');
    expect(await offered()).toMatchObject([KNOWN]);
  },
);

it('names the teams of a stored placeholder in its pools, which keep their picks', async () => {
  const { site, feed } = await worldCup();
  await storePlaceholder(site);
  const pool = await openAny(site, {
    poolType: 'soccer-pickem',
    week: 'Matchday',
    games: [game('g1', UNKNOWN.awayTeam, UNKNOWN.homeTeam, KICKOFF, { week: 'Matchday' })],
  });
  await pool.save(pool.players[0], [
    { gameId: 'g1', predictedAwayScore: 3, predictedHomeScore: 0 },
  ]);

  feed.scoreboard = listed(KNOWN);
  await site.goTo('2026-07-03T12:00Z');
  expect((await pool.creator.get(`${pool.path}/games`)).games).toMatchObject([KNOWN]);
  expect(await pool.log()).toContain('Canada – Round of 32 3 Winner is now Canada – Morocco');

  feed.scoreboard = listed({ ...KNOWN, state: 'post', awayScore: 3, homeScore: 0 });
  await site.goTo('2026-07-04T19:00Z');
  expect(await pool.gains()).toEqual([2000, 0]);
  expect((await site.admin.get('/api/admin/fixtures')).feed.problems).toEqual([]);
});

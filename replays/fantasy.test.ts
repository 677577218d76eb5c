import { beforeAll, describe, expect, it } from 'vitest';
import { PLACES } from '#domain/mechanics/lineup/players.ts';
import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import { DAY } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { openAny } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { hasReferenceData, referenceCsv, referenceFile } from '#testing/reference.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { seededDice } from './support/dice.ts';

const site = siteForFile({ clock: new TestClock('2024-09-01T12:00:00Z') });
const OFFENCE = 'data/nfl/player_stats_2024_wk1-4.csv';
const KICKING = 'data/nfl/player_stats_kicking_2024_wk1-4.csv';
const WEEKS = [1, 2, 3, 4];

const hundredths = (points) => Math.round(Number(points) * 100) + 0;

const kickerPoints = (row) =>
  row.fg_made_list
    .split(';')
    .filter(Boolean)
    .reduce(
      (points, yards) => points + 3 + Number(yards >= 40) + Number(yards >= 50),
      Number(row.pat_made),
    );

describe.skipIf(!hasReferenceData)('the first four weeks of 2024', () => {
  let offence, kickers;
  const open = (more) => {
    const games = referenceCsv('data/nfl/games_2024.csv')
      .filter(({ week }) => WEEKS.includes(Number(week)))
      .map((row) =>
        game(row.game_id, row.away_team, row.home_team, site.clock.in(row.week * DAY), {
          week: row.week,
        }),
      );
    return openAny(site, { poolType: 'nfl-fantasy', games, ...more });
  };
  const read = (path, file, week) =>
    site.admin.post(`${path}/results/preview?week=${week}`, referenceFile(file));

  beforeAll(async () => {
    offence = referenceCsv(OFFENCE);
    kickers = referenceCsv(KICKING);
    // That season's roster. A punter who threw a pass is listed as a receiver, so that his row is read too.
    const roster = [...offence, ...kickers].map((row) => {
      const position = /^(?:QB|RB|FB|WR|TE|K)$/.test(row.position) ? row.position : 'WR';
      return [row.player_id, row.player_display_name, position, row.recent_team ?? row.team].join(
        '\t',
      );
    });
    const { problems } = await site.admin.post(
      '/api/admin/nfl-players',
      ['gsis_id\tname\tposition\tteam', ...roster].join('\n'),
    );
    if (problems.length > 0) throw new Error(JSON.stringify(problems));
  });

  it("equal the source's own standard and PPR points on all 1,234 rows", async () => {
    const { path } = await open({ entrants: 0 });
    const lines = {};
    for (const week of WEEKS) {
      const { results, problems } = await read(path, OFFENCE, week);
      expect(problems).toEqual([]);
      lines[week] = results.statistics;
    }
    const ours = (row) =>
      [0, 1].map((receptionPoints) =>
        pointsOf(lines[row.week][row.player_id], { scoringRules: { receptionPoints } }),
      );
    expect(offence).toHaveLength(1234);
    expect(offence.map(ours)).toEqual(
      offence.map((row) => [row.fantasy_points, row.fantasy_points_ppr].map(hundredths)),
    );
  });

  it('pay a half-PPR pool of twelve seeded lineups a week', async () => {
    const pool = await open({ entrants: 12 });
    const { players: listed } = await site.admin.get('/api/nfl-players');
    const positionOf = new Map(listed.map(({ id, position }) => [id, position]));
    const pointsIn = (week, id) => {
      const of = (rows) => rows.find((row) => Number(row.week) === week && row.player_id === id);
      const [row, kicks] = [of(offence), of(kickers)];
      return (
        (row ? (hundredths(row.fantasy_points) + hundredths(row.fantasy_points_ppr)) / 2 : 0) +
        (kicks ? kickerPoints(kicks) * 100 : 0)
      );
    };
    const dice = seededDice(2024);
    const totals = pool.players.map(() => 0);
    const used = pool.players.map(() => new Set());

    for (const week of WEEKS) {
      const playing = [...offence, ...kickers]
        .filter((row) => Number(row.week) === week)
        .map((row) => row.player_id);
      for (const [at, player] of pool.players.entries()) {
        const picks = Object.entries(PLACES).map(([place, positions]) => {
          const playerId = dice.oneOf(
            playing.filter((id) => positions.includes(positionOf.get(id)) && !used[at].has(id)),
          );
          used[at].add(playerId);
          totals[at] += pointsIn(week, playerId);
          return { week, place, playerId };
        });
        await pool.save(player, picks);
      }
      await site.goTo(site.clock.in(DAY));
      for (const file of [OFFENCE, KICKING])
        await pool.results((await read(pool.path, file, week)).results);
      await pool.results({
        complete: Object.fromEntries(
          pool.games.filter((one) => Number(one.week) === week).map(({ gameId }) => [gameId, true]),
        ),
      });
      expect((await pool.column('score')).map(hundredths)).toEqual(totals);
    }
    expect((await pool.gains())[totals.indexOf(Math.max(...totals))]).toBe(12_000);
  });

  it('leave the bundled list as the 2026 roster has it', async () => {
    const roster = referenceFile('data/nfl/roster_2026_skill.csv');
    await site.admin.post('/api/admin/nfl-players', roster);
    expect(await site.admin.post('/api/admin/nfl-players/preview', roster)).toMatchObject({
      added: [],
      changed: [],
      problems: [],
    });
  });
});

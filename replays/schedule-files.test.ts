import { describe, expect, it } from 'vitest';
import { matchScores } from '#domain/files/schedule/match-games.ts';
import { openPool, winners } from '#testing/pools.ts';
import {
  hasReferenceData,
  referenceCsv,
  referenceFile,
  referenceJson,
} from '#testing/reference.ts';
import { previewOf } from '#testing/schedule-files.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { editGuard } from '#web/features/pool-form/edit-guard.ts';
import { arrangeWeeks } from '#web/features/pool-form/file-weeks.ts';
import { mergeFile } from '#web/features/pool-form/merge-file.ts';
import { toGameValues } from '#web/features/pool-form/values.ts';
import { iso, london, newYork } from './support/time.ts';

const UK = 'Europe/London';

const read = new Map();
function sample(file, timeZone) {
  if (!read.has(file)) read.set(file, previewOf(referenceFile(`data/${file}`), { timeZone }));
  return read.get(file);
}

const facts = (game) => [
  game.homeTeam,
  game.awayTeam,
  game.gameTime,
  game.homeScore,
  game.awayScore,
];
const points = (text) => (text ? Number(text) : null);
const isoDay = (text) => text.slice(0, 10).split('/').toReversed().join('-');
const inWeek = (games, week) => games.filter((game) => week.test(game.week)).length;

async function expectGames(file, timeZone, expected) {
  const { games, problems, questions } = await sample(file, timeZone);
  expect([problems, questions]).toEqual([[], []]);
  expect(games.map(facts)).toEqual(expected);
  expect(new Set(games.map(({ gameId }) => gameId)).size).toBe(games.length);
  return games;
}

describe.skipIf(!hasReferenceData)('every sample file', () => {
  it.each([
    ['2024', 13],
    ['2025_midseason', 0],
    ['2025', 13],
    ['2026', 0],
  ])('nflverse, %s', async (season, playoffs) => {
    const file = `nfl/games_${season}.csv`;
    const names = new Map(
      referenceCsv('data/nfl/teams.csv').map((team) => [team.team_abbr, team.team_name]),
    );
    const expected = referenceCsv(`data/${file}`).map((row) => [
      names.get(row.home_team),
      names.get(row.away_team),
      iso(newYork(row.gameday, row.gametime)),
      points(row.home_score),
      points(row.away_score),
    ]);
    const games = await expectGames(file, undefined, expected);
    expect([inWeek(games, /^Week/), games.length]).toEqual([272, 272 + playoffs]);
  });

  it('college football', async () => {
    const file = 'cfb/games_2025_fbs.csv';
    const expected = referenceCsv(`data/${file}`).map((row) => [
      row.home_team,
      row.away_team,
      row.start_date,
      points(row.home_points),
      points(row.away_points),
    ]);
    expect(inWeek(await expectGames(file, undefined, expected), /^Postseason/)).toBe(46);
  });

  it('the NBA, from two sources', async () => {
    const file = 'nba/fixturedownload_nba-2024-UTC.csv';
    const name = (team) => team.replace(/^LA /, 'Los Angeles ');
    const expected = referenceCsv(`data/${file}`).map((row) => [
      name(row['Home Team']),
      name(row['Away Team']),
      `${isoDay(row.Date)}T${row.Date.slice(11)}:00.000Z`,
      ...[0, 1].map((side) => points(row.Result.split(' - ')[side])),
    ]);
    const fixtures = await expectGames(file, 'UTC', expected);

    const rows = String(referenceFile('data/nba/games_2024-25.csv')).trim().split('\n').slice(1);
    const played = rows.map((row) => {
      const [date, start, away, awayScore, home, homeScore] = row.split(',');
      const wallClock = iso(Date.parse(`${date} ${start.replace(/[ap]/, ' $&m')} UTC`));
      const kickoff = newYork(wallClock.slice(0, 10), wallClock.slice(11, 16));
      return [home, away, iso(kickoff), Number(homeScore), Number(awayScore)];
    });
    const games = await expectGames('nba/games_2024-25.csv', undefined, played);
    expect([/^Week/, /^Play-In/, /^Playoffs/].map((week) => inWeek(games, week))).toEqual([
      1231, 6, 84,
    ]);

    const scored = fixtures.filter(({ status }) => status === 'final');
    const found = matchScores(scored, games);
    const differing = found.filter(
      ({ game, homeScore, awayScore }) =>
        game.homeScore !== homeScore || game.awayScore !== awayScore,
    );
    expect(found).toHaveLength(scored.length);
    // The files themselves disagree on this game.
    expect(differing).toMatchObject([{ game: { homeScore: 104 }, homeScore: 107 }]);
  });

  const openfootball = (file) =>
    referenceJson(`data/${file}`).matches.map(({ team1, team2, date, time = '12:00', score }) => [
      ...[team1, team2].map((team) => team.replace(/ A?FC$/, '')),
      iso(london(date, time)),
      ...(score.ft ?? [null, null]),
    ]);

  it('the Premier League, whose three sources agree', async () => {
    const file = 'soccer/openfootball_epl_2024-25.json';
    const games = await expectGames(file, UK, openfootball(file));
    const results = await sample('soccer/football-data_E0_2024-25.csv', UK);
    const lines = (list) => list.map((game) => facts(game).join()).toSorted();
    expect(lines(results.games)).toEqual(lines(games));

    // As first published, so many of its kickoffs have moved since.
    const first = 'soccer/fixturedownload_epl-2024-GMTStandardTime.csv';
    const fixtures = (await sample(first, UK)).games;
    const ids = (list) => list.map(({ gameId }) => gameId).toSorted();
    expect(ids(fixtures)).toEqual(ids(games));
    expect(fixtures.map(({ gameTime }) => gameTime)).toEqual(
      referenceCsv(`data/${first}`).map((row) => iso(london(isoDay(row.Date), row.Date.slice(11)))),
    );
  });

  it('a season whose scores a spreadsheet damaged', async () => {
    const whole = 'soccer/openfootball_epl_2025-26.json';
    const sound = await expectGames(whole, UK, openfootball(whole));
    const file = 'soccer/fixturedownload_epl-2025-GMTStandardTime_excel-damaged.csv';
    const { games, problems } = await sample(file, UK);
    const rows = referenceCsv(`data/${file}`);
    const damaged = rows.flatMap(({ Result }, index) => (/[a-z]/.test(Result) ? index + 2 : []));
    expect([games.length, problems.map(({ row }) => row)]).toEqual([380, damaged]);
    const scored = games.filter(({ status }) => status === 'final');
    expect(scored).toHaveLength(rows.filter(({ Result }) => Result.includes(' - ')).length);
    expect(matchScores(scored, sound)).toMatchObject(
      scored.map(({ homeScore, awayScore }) => ({ homeScore, awayScore })),
    );
  });

  it('the World Cup, whose calendar takes every score after 90 minutes', async () => {
    const file = 'soccer/openfootball_worldcup_2026.json';
    const { matches } = referenceJson(`data/${file}`);
    expect(
      matches.filter(({ score }) => score.et && String(score.et) !== String(score.ft)),
    ).not.toEqual([]);
    const expected = matches.map(({ team1, team2, date, time, score }) => [
      team1,
      team2,
      iso(Date.parse(`${date}T${time.replace(/ UTC-(\d)/, '-0$1:00')}`)),
      ...score.ft,
    ]);
    const results = await expectGames(file, undefined, expected);

    const { games, problems } = await sample('soccer/worldcup_2026.ics');
    const starts = String(referenceFile('data/soccer/worldcup_2026.ics')).match(
      /(?<=DTSTART:)\w+/g,
    );
    expect(games.map(({ gameTime }) => gameTime.replace(/[-:]|\.000/g, ''))).toEqual(starts);
    expect([problems, inWeek(games, /^Week/)]).toEqual([[], 72]);
    expect(matchScores(games, results).filter(({ sameDay }) => sameDay)).toHaveLength(104);
  });
});

describe.skipIf(!hasReferenceData)('a season imported twice', () => {
  const site = siteForFile();

  it('keeps its 272 games and every pick', async () => {
    site.clock.set('2025-08-01T12:00Z');
    async function imported(file, saved) {
      const held = saved?.games.map(toGameValues) ?? [];
      const form = {
        poolType: 'nfl-pickem',
        week: 'Week 1',
        lastWeek: '',
        rounds: [],
        games: held,
      };
      const preview = await site.admin.post('/api/schedules/preview', referenceFile(file));
      const { games, weeks } = arrangeWeeks(form, preview.games, site.clock.now());
      const chosen = games.filter(({ week }) => weeks.includes(week));
      return mergeFile(form, chosen, games, editGuard(form.poolType, site.clock.now(), saved));
    }

    const { games } = await imported('data/nfl/games_2025_midseason.csv');
    const { path, creator, players, current } = await openPool(site, { entrants: 1, games });
    const sides = games.map(({ gameId }, index) => [gameId, index % 3 ? 'home' : 'away']);
    await players[0].put(`${path}/sheet`, winners(Object.fromEntries(sides)));
    const stored = async () => (await creator.get(`${path}/games`)).games;
    const picks = async () => new Set((await players[0].get(`${path}/sheet`)).picks);
    const before = await picks();

    const saved = { pool: await current(), games: await stored(), byAdmin: false };
    const again = await imported('data/nfl/games_2025.csv', saved);
    expect(again.updated.size).toBeGreaterThan(0);
    await creator.put(path, { games: again.games });

    const kickoffs = (list) => Object.fromEntries(list.map((game) => [game.gameId, game.gameTime]));
    const final = (await sample('nfl/games_2025.csv')).games.slice(0, 272);
    expect(await stored()).toHaveLength(272);
    expect(kickoffs(await stored())).toEqual(kickoffs(final));
    expect([before.size, await picks()]).toEqual([272, before]);
  });
});

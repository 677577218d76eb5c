import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '#domain/time/display.ts';
import { readScoreboard } from '#server/sports/feed/espn/scoreboard.ts';
import { readBoxScore } from '#server/sports/feed/espn/summary.ts';
import { beforeKickoff, siteWithFeed } from '#testing/feed.ts';
import { ncaaField, sheetForm } from '#testing/fields.ts';
import { openAny, openPlayoffs, seriesForm } from '#testing/mechanics.ts';
import { hasReferenceData, referenceCsv, referenceJson } from '#testing/reference.ts';

const recording = (name) => referenceJson(`data/espn/${name}.json`);

const inShort = ({ awayTeam, homeTeam, status, awayScore, homeScore, liveScore }) => {
  const score = status === 'final' ? { awayScore, homeScore } : liveScore;
  return [awayTeam, homeTeam, status, score && `${score.awayScore}-${score.homeScore}`]
    .filter(Boolean)
    .join(', ');
};

describe.skipIf(!hasReferenceData)('recordings of the score feed', () => {
  it.each([
    ['nfl_scoreboard_mixed', 'nfl', 5, 'Cincinnati Bengals, Buffalo Bills, live, 14-11'],
    ['nfl_scoreboard_final', 'nfl', 3, 'San Francisco 49ers, Cleveland Browns, final, 26-8'],
    ['nfl_scoreboard_scheduled', 'nfl', 3, 'Kansas City Chiefs, Los Angeles Chargers, scheduled'],
    ['nfl_scoreboard_superbowl', 'nfl', 1, 'Kansas City Chiefs, Philadelphia Eagles, final, 22-40'],
    ['nfl_scoreboard_empty', 'nfl', 0],
    ['cfb_scoreboard_final', 'college-football', 3, 'Indiana, Ohio State, final, 13-10'],
    [
      'ncaam_scoreboard_tournament_2026',
      'mens-college-basketball',
      4,
      'Furman, UConn, live, 36-40',
    ],
    ['ncaam_scoreboard_tbd_teams', 'mens-college-basketball', 0],
    ['nba_scoreboard_mixed', 'nba', 2, 'Orlando Magic, New York Knicks, live, 73-87'],
    ['nba_scoreboard_final', 'nba', 2, 'Orlando Magic, Brooklyn Nets, final, 100-92'],
    ['nba_scoreboard_playoff', 'nba', 1, 'Indiana Pacers, New York Knicks, final, 94-111'],
    ['mlb_scoreboard_postponed', 'mlb', 3, 'Kansas City Royals, St. Louis Cardinals, postponed'],
    ['mlb_scoreboard_suspended', 'mlb', 1, 'Arizona Diamondbacks, Cincinnati Reds, live, 3-3'],
    ['soccer_epl_scoreboard_final', 'eng.1', 3, 'Manchester City, Fulham, final, 2-0'],
    ['soccer_worldcup_extra_time_live', 'fifa.world', 1, 'England, Norway, live, 1-1'],
    ['soccer_worldcup_scoreboard_aet_pens', 'fifa.world', 4, 'Senegal, Belgium, final, 2-2'],
    ['soccer_worldcup_scoreboard_aet_pens', 'fifa.world', 4, 'Morocco, Netherlands, final, 1-1'],
  ])('reads %s', (name, league, count, game) => {
    const { reports, doubts } = readScoreboard(league, recording(name));
    expect([reports.length, doubts]).toEqual([count, []]);
    if (game) expect(reports.map(inShort)).toContain(game);
    expect(reports.filter(({ seriesWon }) => seriesWon)).toEqual([]);
  });

  it('does not guess the score after 90 minutes without the goals', () => {
    const reply = recording('soccer_worldcup_final_4_final_aet');
    reply.events[0].competitions[0].details = [];
    expect(readScoreboard('fifa.world', reply)).toEqual({
      reports: [],
      doubts: ['Argentina @ Spain is over, but its score cannot be told'],
    });
  });

  it('grades the World Cup final on 90 minutes, never on extra time', async () => {
    const { site, feed, poolFromFeed } = await siteWithFeed('2026-07-18T12:00Z');
    feed.scoreboard = recording('soccer_worldcup_final_1_scheduled');
    const form = { poolType: 'soccer-pickem' };
    const pool = await poolFromFeed('fifa.world', '2026-07-19', '2026-07-19', form);
    const [{ gameId }] = pool.games;
    for (const [goals, player] of pool.players.entries())
      await pool.save(player, [{ gameId, predictedHomeScore: goals, predictedAwayScore: 0 }]);

    site.clock.set('2026-07-19T19:00Z');
    for (const [stage, detail] of [
      ['2_halftime', 'HT'],
      ['3_second_half', "90'+4'"],
      ['4_final_aet'],
    ]) {
      feed.scoreboard = recording(`soccer_worldcup_final_${stage}`);
      await site.goTo(site.clock.in(55 * MINUTE));
      expect((await pool.live()).scores[0]?.detail).toBe(detail);
    }
    expect(await pool.column('score')).toEqual([5, 0]);
    expect(await pool.gains()).toEqual([2000, 0]);
  });

  it('never grades a postponed 0-0', async () => {
    const { site, feed, poolFromFeed } = await siteWithFeed('2026-03-10T12:00Z');
    const postponed = recording('soccer_scoreboard_postponed');
    feed.scoreboard = beforeKickoff(postponed);
    const pool = await poolFromFeed('eng.1', '2026-03-21', '2026-03-21', {
      poolType: 'soccer-pickem',
    });
    const [{ gameId }] = pool.games;
    await pool.save(pool.players[0], [{ gameId, predictedHomeScore: 0, predictedAwayScore: 0 }]);
    feed.scoreboard = postponed;
    for (const time of ['2026-03-21T12:00Z', '2026-03-22T12:00Z']) await site.goTo(time);
    expect(await pool.stored()).toMatchObject([
      { status: 'postponed', homeScore: null, locksAt: null },
    ]);
    expect(await pool.column('score')).toEqual([0, 0]);
    expect((await pool.current()).status).toBe('active');
  });

  it("finds the bundled schedule's games, and agrees with nflverse on their scores", async () => {
    const { site, feed } = await siteWithFeed('2025-11-25T12:00Z');
    const { games: season } = await site.admin.get('/api/schedules/nfl?season=2025');
    const games = season.filter(({ week }) => week === 'Week 13');
    const pool = await openAny(site, { games, week: 'Week 13' });
    feed.scoreboard = recording('nfl_scoreboard_final');
    await site.goTo('2025-11-30T21:30Z');

    const ids = feed.scoreboard.events.map(({ id }) => id);
    const rows = referenceCsv('data/nfl/games_2025.csv').filter(({ espn }) => ids.includes(espn));
    const stored = (await pool.creator.get(`${pool.path}/games`)).games;
    const finals = stored.flatMap((g) => (g.outcome ? `${g.awayScore}-${g.homeScore}` : []));
    expect(finals.toSorted()).toEqual(
      rows.map((r) => `${r.away_score}-${r.home_score}`).toSorted(),
    );
    expect(finals).toHaveLength(3);
  });

  it('ends the 2023 World Series', async () => {
    const { site, feed } = await siteWithFeed('2023-10-26T12:00Z');
    const teams = { team1: 'Rangers', team2: 'Diamondbacks' };
    const pool = await openPlayoffs(site, {
      series: [seriesForm('WS', '2023-10-27T20:00', teams)],
    });
    await pool.players[1].put(`${pool.path}/sheet`, {
      picks: [{ seriesId: 'WS', seriesWinner: 'Rangers', gamesInSeries: 5 }],
    });
    feed.scoreboard = recording('mlb_scoreboard_postseason');
    await site.goTo('2023-11-02T04:00Z');
    expect(await pool.column('score')).toEqual([0, 12]);
    expect(await pool.gains()).toEqual([0, 2000]);
  });

  it("fills in a bracket's finished games, corrects them, and leaves any in progress", async () => {
    const { site, feed } = await siteWithFeed('2026-03-17T12:00Z');
    const names = {
      0: 'Arizona',
      15: 'Long Island University',
      16: 'Florida',
      31: 'Prairie View A&M',
    };
    const field = ncaaField().map((team, at) => ({ ...team, team: names[at] ?? team.team }));
    const pool = await openAny(site, sheetForm(site.clock, 'march-madness', field));
    await pool.save(pool.players[0], [
      { gameId: 'R1G1', team: 'Arizona' },
      { gameId: 'R1G9', team: 'Florida' },
    ]);
    feed.scoreboard = recording('ncaam_scoreboard_tournament_2026');
    feed.scoreboard.events[2].competitions[0].competitors[0].score = '2';
    await site.goTo('2026-03-20T21:00Z');
    expect(await pool.column('score')).toEqual([0, 0]);
    feed.scoreboard = recording('ncaam_scoreboard_tournament_2026');
    await site.goTo('2026-03-20T21:10Z');
    expect(await pool.column('score')).toEqual([1, 0]);
  });

  describe('the box score of Green Bay at Atlanta', () => {
    const [LOVE, REED] = ['00-0036264', '00-0039146'];
    const KOO = { id: 'koo', name: 'Younghoe Koo', team: 'Atlanta Falcons', feedId: null };
    const RIDDER = { ...KOO, id: 'ridder', name: 'Desmond Ridder' };

    it('tells field goals by distance and finds conversions, or refuses', () => {
      const summary = recording('nfl_summary_final');
      const read = () => readBoxScore(summary, '401547417', [KOO, RIDDER]).lines;
      expect(read().koo).toEqual({ fieldGoalsUnder40: 4, extraPoints: 1 });
      const plays = summary.scoringPlays;
      plays[0].text = 'Younghoe Koo 50 Yd Field Goal';
      plays[5].text = 'Younghoe Koo 40 Yd Field Goal';
      plays[7].text = 'Desmond Ridder 6 Yd Run (Desmond Ridder Run for Two-Point Conversion)';
      expect(read()).toMatchObject({
        koo: { fieldGoalsUnder40: 2, fieldGoals40To49: 1, fieldGoals50Plus: 1 },
        ridder: { twoPointConversions: 1 },
      });
      plays[0].text = 'A kick';
      expect(read).toThrow('do not agree');
    });

    it('is provisional while the game is on, and then completes it', async () => {
      const { site, feed, poolFromFeed } = await siteWithFeed('2023-09-15T12:00Z');
      const summary = recording('nfl_summary_final');
      const { id, competitions } = summary.header;
      const [{ date, status }] = competitions;
      const event = {
        id,
        date,
        status,
        competitions,
        season: { year: 2023, type: 2 },
        week: { number: 2 },
      };
      feed.scoreboard = beforeKickoff({ events: [event] });
      const pool = await poolFromFeed('nfl', '2023-09-17', '2023-09-17', {
        poolType: 'nfl-fantasy',
      });
      await pool.save(pool.players[0], [{ week: 2, place: 'QB', playerId: LOVE }]);
      await pool.save(pool.players[1], [{ week: 2, place: 'WR1', playerId: REED }]);

      const over = { ...status.type };
      Object.assign(status.type, { name: 'STATUS_IN_PROGRESS', state: 'in', completed: false });
      Object.assign(feed, { scoreboard: { events: [event] }, summary });
      site.clock.set(date);
      for (let polls = 0; polls < 2; polls++) await site.goTo(site.clock.in(HOUR));
      // Love: 151 yards and 3 touchdowns passing, 23 rushing. Reed: 4 catches, 37 yards, 2 touchdowns.
      const points = [20.34, 17.7];
      expect((await pool.live()).entries.map(({ score }) => score)).toEqual(points);
      expect(await pool.column('score')).toEqual([0, 0]);

      status.type = over;
      await site.goTo(site.clock.in(HOUR));
      expect(await pool.column('score')).toEqual(points);
      expect(await pool.gains()).toEqual([2000, 0]);
    });
  });
});

import { describe, expect, it } from 'vitest';
import { TestClock } from '#testing/clock.ts';
import { hasReferenceData, referenceCsv } from '#testing/reference.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { nflDraw, playoffTables } from './oracle/postseason.ts';
import { outcomeOf } from './oracle/table.ts';
import { seededDice } from './support/dice.ts';
import { expectBooks, openBracket, openPool, realBracket } from './support/postseason.ts';
import { finalWhistle, runsOf } from './support/seasons.ts';
import { MINUTE, iso, newYork } from './support/time.ts';

const ENTRANTS = 30;
const ROUNDS = ['Wild Card', 'Divisional', 'Conference Championships', 'Super Bowl'];

const SEASONS = [
  { season: 2024, AFC: 'KC BUF BAL HOU LAC PIT DEN', NFC: 'DET PHI TB LA MIN WAS GB' },
  { season: 2025, AFC: 'DEN NE JAX PIT HOU BUF LAC', NFC: 'SEA CHI PHI CAR LA SF GB' },
];

const PICKEM = {
  name: 'Round by round',
  poolType: 'nfl-playoffs',
  entryFee: 1013,
  prizeDistribution: { first: 55, second: 30, third: 15 },
  weeklyPrizePercent: 30,
};
const BRACKETS = [
  {
    name: 'Plain bracket',
    poolType: 'nfl-bracket',
    entryFee: 707,
    prizeDistribution: { first: 60, second: 27, third: 13 },
  },
  {
    name: 'Upset bracket',
    poolType: 'nfl-bracket',
    entryFee: 2111,
    prizeDistribution: { first: 50, second: 31, third: 19 },
    roundPoints: [2, 5, 7, 13],
    upsetBonus: true,
  },
];

function postseasonOf({ season, ...seeds }) {
  const names = new Map(
    referenceCsv('data/nfl/teams.csv').map((team) => [team.team_abbr, team.team_name]),
  );
  const field = Object.entries(seeds).flatMap(([region, codes]) =>
    codes.split(' ').map((code, at) => ({ region, seed: at + 1, team: names.get(code) })),
  );
  const games = referenceCsv(`data/nfl/games_${season}.csv`)
    .filter((row) => row.game_type !== 'REG')
    .map((row) => ({
      gameId: row.game_id,
      round: ['WC', 'DIV', 'CON', 'SB'].indexOf(row.game_type) + 1,
      date: row.gameday,
      kickoff: newYork(row.gameday, row.gametime),
      awayTeam: names.get(row.away_team),
      homeTeam: names.get(row.home_team),
      awayScore: Number(row.away_score),
      homeScore: Number(row.home_score),
    }))
    .toSorted((a, b) => a.kickoff - b.kickoff);
  return { field, games };
}

const meeting = ({ awayTeam, homeTeam }) => `${awayTeam} at ${homeTeam}`;
const listed = (rows, game) => rows.find((row) => meeting(row) === meeting(game));

describe.skipIf(!hasReferenceData).each(SEASONS)('The playoffs of the $season season', (seeds) => {
  const site = siteForFile({ clock: new TestClock(`${seeds.season + 1}-01-06T12:00:00Z`) });
  const tournament = `nfl-${seeds.season + 1}`;
  const dice = seededDice(seeds.season);
  const played = [];
  let creator, real, pickem, brackets;

  const enter = (body) => site.admin.post(`/api/admin/tournaments/${tournament}`, body);
  const callsOf = (games) => real.filter(({ game }) => games.includes(game));
  const count = (complete) => playoffTables(pickem.entrants, played, PICKEM, complete);

  async function matchups() {
    const { tournaments } = await site.visitor().get('/api/tournaments');
    return tournaments.find(({ key }) => key === tournament).matchups;
  }

  const matchupLine = ({ id, week, ...teams }) => `${id}, ${week}: ${meeting(teams)}`;
  const realMatchups = (calls) =>
    calls.map(({ gameId, round, game }) =>
      matchupLine({ id: gameId, week: ROUNDS[round - 1], ...game }),
    );

  async function expectWait(need, by, round, until) {
    const week = ROUNDS[round - 1];
    expect((await pickem.current()).waitingFor).toMatchObject([
      { need, by, week, until, message: expect.stringContaining(week) },
    ]);
  }

  async function schedule(games, round) {
    expect((await matchups()).map(matchupLine)).toEqual(
      realMatchups(real.filter((call) => call.round <= round)),
    );
    await expectWait('field', 'administrator', round, null);
    await enter({
      kickoffs: Object.fromEntries(
        callsOf(games).map(({ gameId, game }) => [gameId, iso(game.kickoff)]),
      ),
    });
    await site.sweep();
  }

  async function pick(games, round) {
    const offered = (await creator.get(`${pickem.path}/games`)).games;
    const ofRound = offered.filter(({ week }) => week === ROUNDS[round - 1]);
    expect(offered.length).toBe(played.length + games.length);
    expect(ofRound.map((game) => `${meeting(game)}, ${game.gameTime}`).toSorted()).toEqual(
      games.map((game) => `${meeting(game)}, ${iso(game.kickoff)}`).toSorted(),
    );
    for (const { player, picks } of pickem.entrants) {
      const chosen = games.filter(() => dice.chance(0.9));
      if (chosen.length === 0 || dice.chance(0.1)) continue;
      for (const game of chosen)
        picks.set(game.gameId, {
          side: dice.chance(0.2) ? outcomeOf(game) : dice.oneOf(['home', 'away']),
        });
      await player.put(`${pickem.path}/sheet`, {
        picks: chosen.map((game) => ({
          gameId: listed(ofRound, game).gameId,
          pick: game[`${picks.get(game.gameId).side}Team`],
        })),
      });
    }
  }

  async function playDay(games) {
    await site.goTo(finalWhistle(games));
    const { fixtures } = await site.admin.get('/api/admin/fixtures');
    await site.admin.post('/api/admin/fixtures', {
      fixtures: games.map((game) => ({
        id: listed(fixtures, game).id,
        result: { homeScore: game.homeScore, awayScore: game.awayScore },
      })),
    });
    await site.sweep();
    played.push(...games);
  }

  async function playRound(games, round) {
    const days = runsOf(games, ({ date }) => date);
    for (const day of days) {
      await expectWait('picks', 'entrants', round, iso(day[0].kickoff));
      await playDay(day);
      const when = `after ${day[0].date}`;
      const complete = day === days.at(-1) ? round : round - 1;
      const paidOf = ({ won, prize }) => won + (complete === ROUNDS.length ? prize : 0);
      await pickem.expectTable(count(complete).season, when, paidOf);
      for (const bracket of brackets) await bracket.expectAfter(callsOf(played), when);
      // A matchup may be named before its round is, but never one that does not come about.
      expect(realMatchups(real)).toEqual(
        expect.arrayContaining((await matchups()).map(matchupLine)),
      );
    }
    const query = `?week=${encodeURIComponent(ROUNDS[round - 1])}`;
    const table = count(round).rounds.at(-1);
    await pickem.expectTable(table, `in round ${round}`, ({ prize }) => prize, query);
  }

  it('ranks and pays three pools that follow one field', { timeout: 5 * MINUTE }, async () => {
    const { field, games } = postseasonOf(seeds);
    const draw = nflDraw(field);
    real = realBracket(draw, games);
    const players = await site.players(ENTRANTS);
    creator = await site.register();

    await enter({ setup: { teams: field, pickDeadline: iso(games[0].kickoff) } });
    pickem = await openPool(site, creator, dice.shuffled(players), { ...PICKEM, tournament });
    brackets = [];
    for (const terms of BRACKETS) {
      const form = { ...terms, tournament };
      const queue = dice.shuffled(players);
      brackets.push(await openBracket(site, creator, queue, form, { draw, real, dice }));
    }

    for (const ofRound of runsOf(games, ({ round }) => round)) {
      const [{ round }] = ofRound;
      await schedule(ofRound, round);
      await pick(ofRound, round);
      await playRound(ofRound, round);
    }

    const { season, rounds } = count(ROUNDS.length);
    const winners = await pickem.expectPaid(season, ...rounds);
    for (const bracket of brackets) winners.push(...(await bracket.breakTie()));
    await expectBooks(site, players, winners);
  });
});

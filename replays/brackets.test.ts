import { describe, expect, it } from 'vitest';
import { asResults, sheetForm } from '#testing/fields.ts';
import { openAny } from '#testing/mechanics.ts';
import { hasReferenceData, referenceCsv, referenceFile } from '#testing/reference.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { seededDice } from './support/dice.ts';

const site = siteForFile();
const ENTRANTS = 12;

/** Plays a draw out round by round. `choose` names the winner of two lines, each a list of names. */
function playOut(draw, choose) {
  const calls = [];
  for (let [round, alive] = [1, draw]; alive.length > 1; round++) {
    const pairs = alive.flatMap((line, at) => (at % 2 === 0 ? [[line, alive[at + 1]]] : []));
    const chosen = pairs.map((pair) => choose(pair, round));
    calls.push(
      ...chosen.map(({ line, games }, at) => ({
        round,
        line,
        games,
        gameId: `R${round}G${at + 1}`,
      })),
    );
    alive = chosen.map(({ line }) => line);
  }
  return calls;
}

const asPicks = (calls) =>
  calls.map(({ gameId, line, games }) => ({ gameId, team: line[0], games }));

/** One perfect bracket and eleven seeded ones, checked after every round. */
async function replay({ poolType, teams, seeds, played, worth, lengths = [undefined] }) {
  const draw = [...new Set(teams.map(({ region }) => region))].flatMap((region) =>
    seeds.map((seed) =>
      teams.filter((one) => one.region === region && one.seed === seed).map(({ team }) => team),
    ),
  );
  const real = playOut(draw, (pair, round) => {
    const names = pair.flat();
    const { winner, games } = played.find(
      (one) => one.round === round && names.includes(one.winner) && names.includes(one.loser),
    );
    return { line: pair.find((line) => line.includes(winner)), games };
  });
  const dice = seededDice(2025);
  const guess = (pair) => ({ line: dice.oneOf(pair), games: dice.oneOf(lengths) });
  const sheets = [real, ...Array.from({ length: ENTRANTS - 1 }, () => playOut(draw, guess))];

  const pool = await openAny(site, sheetForm(site.clock, poolType, teams, { entrants: ENTRANTS }));
  for (const [at, sheet] of sheets.entries()) await pool.save(pool.players[at], asPicks(sheet));

  for (let round = 1; round <= worth.length; round++) {
    await pool.results(asResults(asPicks(real.filter((call) => call.round === round))));
    const standing = real.filter((call) => call.round === round).map(({ line }) => line);
    const total = (sheet, withHopes) =>
      sheet.reduce((points, call, at) => {
        const [winner, length] = worth[call.round - 1];
        if (call.round > round)
          return points + (withHopes && standing.includes(call.line) ? winner + length : 0);
        return (
          points +
          (call.line === real[at].line ? winner + (call.games === real[at].games ? length : 0) : 0)
        );
      }, 0);
    expect(await pool.column('score')).toEqual(sheets.map((sheet) => total(sheet, false)));
    expect(await pool.column('maxScore')).toEqual(sheets.map((sheet) => total(sheet, true)));
  }
  return { score: (await pool.column('score'))[0], prize: (await pool.gains())[0] };
}

const SEEDS_2025 = {
  East: ['Cavaliers', 'Celtics', 'Knicks', 'Pacers', 'Bucks', 'Pistons', 'Magic', 'Heat'],
  West: [
    'Thunder',
    'Rockets',
    'Lakers',
    'Nuggets',
    'Clippers',
    'Timberwolves',
    'Warriors',
    'Grizzlies',
  ],
};

const nbaSeries = () =>
  referenceCsv('data/nba/playoff_series_2025-2026.csv').filter(
    ({ season }) => season === '2024-25',
  );

describe.skipIf(!hasReferenceData)('real tournaments', () => {
  it('scores a perfect 2025 NCAA bracket at 192, from the imported field of 68', async () => {
    const { teams, problems } = await site.admin.post(
      '/api/setups/preview?poolType=march-madness',
      referenceFile('data/ncaa/teams_2025.csv'),
    );
    expect([teams.length, problems]).toEqual([68, []]);
    const played = referenceCsv('data/ncaa/bracket_2025.csv').map(
      ({ round, winner, team1, team2 }) => ({
        round: Number(round),
        winner,
        loser: winner === team1 ? team2 : team1,
      }),
    );
    const seeds = [1, 16, 8, 9, 5, 12, 4, 13, 6, 11, 3, 14, 7, 10, 2, 15];
    const worth = [1, 2, 4, 8, 16, 32].map((points) => [points, 0]);
    expect(await replay({ poolType: 'march-madness', teams, seeds, played, worth })).toEqual({
      score: 192,
      prize: 12_000,
    });
  });

  it('scores a perfect 2025 NBA bracket at 96', async () => {
    const played = nbaSeries().map((one) => ({
      ...one,
      round: Number(one.round),
      games: Number(one.games),
    }));
    const names = played.flatMap(({ winner, loser }) => [winner, loser]);
    const teams = Object.entries(SEEDS_2025).flatMap(([region, nicknames]) =>
      nicknames.map((nickname, at) => ({
        region,
        seed: at + 1,
        team: names.find((name) => name.endsWith(nickname)),
      })),
    );
    const rules = {
      seeds: [1, 8, 4, 5, 3, 6, 2, 7],
      worth: [
        [2, 1],
        [4, 2],
        [8, 4],
        [16, 8],
      ],
      lengths: [4, 5, 6, 7],
    };
    expect(await replay({ poolType: 'nba-bracket', teams, played, ...rules })).toEqual({
      score: 96,
      prize: 12_000,
    });
  });

  it('pays NBA Points on the games won in the 2025 playoffs', async () => {
    const wins = new Map();
    for (const series of nbaSeries())
      for (const side of ['winner', 'loser'])
        wins.set(series[side], (wins.get(series[side]) ?? 0) + Number(series[`${side}_wins`]));
    const names = [...wins.keys()];
    const pool = await openAny(
      site,
      sheetForm(
        site.clock,
        'nba-points',
        names.map((team) => ({ team })),
        { entrants: ENTRANTS },
      ),
    );
    const dice = seededDice(16);
    const orders = pool.players.map(() => dice.shuffled(names));
    for (const [at, order] of orders.entries())
      await pool.save(
        pool.players[at],
        order.map((team, place) => ({ team, value: 16 - place })),
      );

    await pool.results({
      teamWins: Object.fromEntries(names.map((team) => [team, { wins: wins.get(team) }])),
      final: true,
    });
    const scores = orders.map((order) =>
      order.reduce((total, team, place) => total + (16 - place) * wins.get(team), 0),
    );
    expect(await pool.column('score')).toEqual(scores);
    expect((await pool.gains())[scores.indexOf(Math.max(...scores))]).toBe(12_000);
  });

  it("pays MLB Season on 2024, against lines set at each club's 2023 wins", async () => {
    const rows = referenceCsv('data/mlb/lahman_Teams_2023-2024.csv');
    const winsIn = (year, team) =>
      Number(rows.find(({ yearID, name }) => yearID === year && name === team).W);
    const clubs = [...new Set(rows.map(({ name }) => name))].map((team) => ({
      team,
      line: winsIn('2023', team) + 0.5,
    }));
    const pool = await openAny(
      site,
      sheetForm(site.clock, 'mlb-season', clubs, { entrants: ENTRANTS }),
    );
    const dice = seededDice(30);
    const sheets = pool.players.map(() =>
      dice
        .shuffled(clubs)
        .map((club, at) => ({ ...club, side: dice.oneOf(['over', 'under']), bestBet: at < 5 })),
    );
    for (const [at, sheet] of sheets.entries()) await pool.save(pool.players[at], sheet);

    const file = referenceFile('data/mlb/lahman_Teams_2023-2024.csv')
      .toString()
      .replace(/^2023,.*\n/gm, '');
    await pool.results({
      ...(await site.admin.post(`${pool.path}/results/preview`, file)).results,
      final: true,
    });
    const points = ({ team, line, side, bestBet }) =>
      winsIn('2024', team) > line === (side === 'over') ? 1 + Number(bestBet) : 0;
    expect(await pool.column('score')).toEqual(
      sheets.map((sheet) => sheet.reduce((total, bet) => total + points(bet), 0)),
    );
    expect((await pool.current()).status).toBe('completed');
  });
});

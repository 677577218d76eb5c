// These mechanics have a row for each pick. The weeks between the first and the last are thin, so
// that the picks of 100,000 entries can be written in a minute.
import { NFL_TEAMS } from '#domain/sports/nfl-teams.ts';
import { DAY } from '#domain/time/display.ts';
import { requestJson } from '../support/clients.ts';
import { addPoints } from './bare.ts';

export const nflGames = (gamesInWeek) =>
  Array.from({ length: 18 }, (_, at) => at + 1).flatMap((week) =>
    Array.from({ length: gamesInWeek(week) }, (_, at) => {
      const gameTime = new Date(Date.now() + (400 + 7 * week) * DAY + at * 1000).toISOString();
      const [homeTeam, awayTeam] = [NFL_TEAMS[2 * at].name, NFL_TEAMS[2 * at + 1].name];
      return {
        gameId: `w${week}g${at}`,
        week,
        gameTime,
        pickDeadline: gameTime,
        homeTeam,
        awayTeam,
      };
    }),
  );

const thinSeason = () => nflGames((week) => (week === 1 || week === 18 ? 5 : 1));
export const inWeek = (pool, number) => pool.games.filter(({ week }) => week === `Week ${number}`);
const before = (pool, number) => pool.games.slice(0, pool.games.indexOf(inWeek(pool, number)[0]));
const byId = (games, value) => Object.fromEntries(games.map(({ id }) => [id, value]));
export const kickoffOf = ({ id }) => ['update pool_games set locks_at = now() where id = $1', id];
export const homeWins = (games) => ({ gameResults: byId(games, 'home') });

const gameMechanic = ({ poolType, table, columns, choices, result, earned }) =>
  async function open(world, entrants) {
    const pool = await world.crowdedPool({ entrants, poolType, games: thinSeason() });
    await world.fill(
      `insert into ${table} (participant_id, game_id, submitted_at, updated_at, ${columns})
      select e.id, g.id, now(), now(), ${choices}
      from pool_games g join pool_participants e using (pool_id) where pool_id = $1 order by e.id`,
      pool.id,
    );
    const steps = (week) =>
      inWeek(pool, week).map((game) => ({
        kickoff: kickoffOf(game),
        body: result([game]),
        bare: [addPoints(earned), game.id],
      }));
    return { pool, early: steps(1), between: result(before(pool, 18)), late: steps(18) };
  };

export const pickem = gameMechanic({
  poolType: 'nfl-pickem',
  table: 'user_picks',
  columns: 'pick',
  choices: `case when random() < 0.5 then 'home' else 'away' end`,
  result: homeWins,
  earned: `select participant_id, 100 as points from user_picks where game_id = $1 and pick = 'home'`,
});

export const scorePrediction = gameMechanic({
  poolType: 'soccer-pickem',
  table: 'football_madness_picks',
  columns: 'predicted_home_score, predicted_away_score',
  choices: 'floor(random() * 4), floor(random() * 4)',
  result: (games) => ({ gameScores: byId(games, { homeScore: 2, awayScore: 1 }) }),
  earned: `
    select participant_id,
      case when (predicted_home_score, predicted_away_score) = (2, 1) then 300 else 100 end as points
    from football_madness_picks where game_id = $1 and predicted_home_score > predicted_away_score`,
});

export async function series(world, entrants) {
  const { site, admin, rows } = world;
  const pool = await world.crowdedPool({ entrants, poolType: 'mlb-playoff-points', games: [] });
  const pickDeadline = new Date(Date.now() + DAY).toISOString();
  const rounds = { WC: 'Wild Card Round', DS: 'Division Series' };
  for (const [code, round] of Object.entries(rounds))
    for (const [at, rival] of ['Cubs', 'Padres', 'Braves', 'Phillies'].entries())
      await requestJson(site, 'POST', `${pool.path}/mlb-series`, admin, {
        seriesId: `${code}${at + 1}`,
        round,
        seriesFormat: 'best-of-5',
        pickDeadline,
        team1: ['Mets', 'Reds', 'Giants', 'Dodgers'][at],
        team2: rival,
        pointsForWinner: 2,
        pointsForGames: 1,
      });
  await world.fill(
    `insert into mlb_playoff_picks
      (participant_id, series_id, submitted_at, updated_at, predicted_winner, predicted_games)
    select e.id, s.id, now(), now(), case when random() < 0.5 then team1 else team2 end, 3 + floor(random() * 3)
    from mlb_playoff_series s join pool_participants e using (pool_id) where pool_id = $1 order by e.id`,
    pool.id,
  );
  const earned = `
    select participant_id, case predicted_games when 4 then 300 else 200 end as points
    from mlb_playoff_picks where series_id = $1 and predicted_winner = $2`;
  const all = await rows(
    'select * from mlb_playoff_series where pool_id = $1 order by series_id desc',
    pool.id,
  );
  const steps = all.map(({ id, series_id: name, team1 }) => ({
    kickoff: ['update mlb_playoff_series set locks_at = now() where id = $1', id],
    body: { seriesResults: { [name]: { seriesWinner: team1, gamesInSeries: 4 } } },
    bare: [addPoints(earned), id, team1],
  }));
  return { pool, early: steps.slice(0, 4), late: steps.slice(4) };
}

/** One result is the statistics of one game. Each entry has a player from one of each week's games. */
export async function lineup(world, entrants) {
  const pool = await world.crowdedPool({ entrants, poolType: 'nfl-fantasy', games: thinSeason() });
  const players = await world.rows(`select id, team, position from nfl_players order by id`);
  const playing = (game) =>
    players.filter(({ team }) => [game.homeTeam, game.awayTeam].includes(team));
  const places = { QB: 'QB', RB: 'RB1', WR: 'WR1', TE: 'TE', K: 'K' };
  const options = pool.games.flatMap((game) =>
    playing(game).map(({ id, position }) => ({
      id,
      game: game.id,
      week: game.week,
      place: places[position],
    })),
  );
  await world.fill(
    `with choice as (
      select week, place, jsonb_agg(given) as among
      from jsonb_array_elements($2) given, jsonb_to_record(given) as (week text, place text)
      where place = 'WR1' or week in ('Week 1', 'Week 18') group by 1, 2
    ), chosen as materialized (
      select e.id, week, place, among -> floor(random() * jsonb_array_length(among))::int as one
      from pool_participants e, choice where pool_id = $1
    ) insert into lineup_picks (participant_id, week, place, player_id, game_id, submitted_at, updated_at)
    select id, week, place, one->>'id', (one->>'game')::uuid, now(), now() from chosen order by id
    on conflict do nothing`,
    pool.id,
    JSON.stringify(options),
  );
  const earned = `
    select participant_id, 500 * count(*) as points from lineup_picks where game_id = $1 group by 1`;
  const step = (game) => ({
    kickoff: kickoffOf(game),
    body: { week: game.week, statistics: byId(playing(game), { rushingYards: 50 }) },
    bare: [addPoints(earned), game.id],
  });
  const between = before(pool, 18).map((game) => step(game).body);
  return { pool, early: inWeek(pool, 1).map(step), between, late: inWeek(pool, 18).map(step) };
}

import { request } from '../support/clients.ts';
import { byTurns, timed } from '../support/statistics.ts';
import { sheetsOf } from './requests.ts';

export const BARE_RESULT = `
  with graded as (
    update user_picks set updated_at = now() where game_id = $1 returning participant_id, pick
  ) update pool_participants e set current_score = current_score + 100
  from graded where e.id = participant_id and pick = 'home'`;

export const homeWins = ({ site, admin, pool }, games) =>
  request(site, 'POST', `${pool.path}/results`, admin, {
    gameResults: Object.fromEntries(games.map(({ id }) => [id, 'home'])),
  });

/** The site and the baseline each grade every other game of the week. */
async function oneResult(world, week) {
  const games = world.pool.games.slice((week - 1) * 16);
  const times = await byTurns(
    5,
    async (round) => {
      const time = await timed(() => homeWins(world, [games[2 * round]]));
      await world.site.ask('drain');
      return time;
    },
    (round) => timed(() => world.rows(BARE_RESULT, games[2 * round + 1].id)),
  );
  return [{ work: `One result, 10,000 entrants, week ${week}`, unit: 'ms', atMost: 2, ...times }];
}

export const firstWeek = (world) => oneResult(world, 1);

export async function lastWeek(world) {
  const { games } = world.pool;
  await world.fillPicks(games);
  await homeWins(world, games.slice(0, 17 * 16));
  await world.site.ask('drain');
  await world.rows('vacuum analyze pool_participants');
  return [await sheetsOf(world, 18), ...(await oneResult(world, 18))];
}

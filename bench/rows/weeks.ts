import { byTurns, timed } from '../support/statistics.ts';
import { requestJson } from '../support/clients.ts';
import { BARE_RESULT, homeWins } from './results.ts';

const BARE_PAYMENT = `
  with scores as (
    select participant_id, count(*) as points from user_picks
    where game_id = any($1) and pick = 'home' group by 1
  ) insert into bare_awards
  select participant_id, 27777 / count(*) over () from scores
  where points = (select max(points) from scores)`;

/** Takes the week's last result back, and has the pool forget that it paid the week. */
async function reopen({ site, admin, pool, rows }, last) {
  await requestJson(site, 'POST', `${pool.path}/results`, admin, {
    gameResults: { [last.id]: 'pending' },
  });
  await rows(`update prize_periods set name = id where name = 'week:' || $1`, last.week);
  // This removes the list's last item.
  await rows(`update pools set finished_weeks = finished_weeks - -1 where id = $1`, pool.id);
}

/** The last result of a week closes it, and with no review window pays it in the same request. */
export async function payWeek(world, week) {
  const { site, admin, pool, rows } = world;
  const games = pool.games.slice((week - 1) * 16, week * 16);
  const [ids, last] = [games.map(({ id }) => id), games.at(-1)];
  // Sheets that were saved by other rows are all alike, and would make thousands of winners.
  await rows('delete from user_picks where game_id = any($1)', ids);
  await world.fillPicks(games);
  await rows('create table if not exists bare_awards (entry_id uuid, sats bigint)');
  await homeWins(world, games.slice(0, -1));

  const times = await byTurns(
    5,
    async (round) => {
      if (round > 0) await reopen(world, last);
      await site.ask('drain');
      const time = await timed(() => homeWins(world, [last]));
      const { weeklyPrizes } = (await requestJson(site, 'GET', pool.path, admin)).pool;
      if (weeklyPrizes[week - 1].status !== 'paid') throw new Error(`Week ${week} was not paid`);
      await site.ask('drain');
      return time;
    },
    () =>
      timed(async () => {
        await rows('begin');
        await rows(BARE_RESULT, last.id);
        await rows(BARE_PAYMENT, ids);
        await rows('commit');
      }),
  );
  const work = `Closing and paying week ${week}, 10,000 entries`;
  return [{ work, unit: 'ms', atMost: 2, ...times }];
}

export const payFirstWeek = (world) => payWeek(world, 1);

/** It needs the 17 weeks before it, which the `lastWeek` row plays. */
export const payLastWeek = (world) => payWeek(world, 18);

import { homeWins, inWeek, kickoffOf, nflGames } from './weekly.ts';

const BARE_RESULT = `
  with graded as (
    update bare_entries e set current_score = current_score + 100 * (pick = $2)::int,
      eliminated_week = case when pick = $3 then week end
    from weekly_picks where e.id = participant_id and week = $1 and pick in ($2, $3)
    returning user_id, pool_id, eliminated_week
  ) insert into bare_notices (user_id, pool_id, type, title, message, created_at)
  select user_id, pool_id, 'eliminated', 'Eliminated', 'Your team lost.', now()
  from graded where eliminated_week is not null`;

/**
 * One entry in eight loses in week 1, and nobody else until week 17, when picks are spread over all
 * 32 teams. So most are still in when the season is late, which makes the most work.
 */
export async function survivor(world, entrants) {
  const pool = await world.crowdedPool({
    entrants,
    poolType: 'survivor',
    games: nflGames(() => 16),
  });
  await world.fill(
    `insert into weekly_picks (participant_id, week, pick, submitted_at, updated_at)
    select e.id, week, ($2::text[])[1 + case when week = 17 then floor(random() * 32)
      when week = 1 and random() < 0.125 then 1 + 2 * floor(random() * 4)
      else 2 * floor(random() * 16) end], now(), now()
    from pool_participants e, generate_series(1, 17) week where pool_id = $1 order by e.id`,
    pool.id,
    inWeek(pool, 1).flatMap(({ homeTeam, awayTeam }) => [homeTeam, awayTeam]),
  );
  const steps = (week) =>
    inWeek(pool, week).map((game) => ({
      kickoff: kickoffOf(game),
      body: homeWins([game]),
      bare: [BARE_RESULT, week, game.homeTeam, game.awayTeam],
    }));
  return {
    pool,
    early: steps(1),
    between: homeWins(pool.games.slice(0, 16 * 16)),
    late: steps(17),
  };
}

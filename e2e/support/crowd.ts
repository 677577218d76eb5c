import { groupBy } from '#domain/collections.ts';
import { HOUR } from '#domain/time/display.ts';
import { sql } from '#server/platform/database/sql.ts';

/** As long as the limits allow, and partly unbreakable. */
export const LONG_POOL_NAME =
  'The Greater Metropolitan Area Accounts Payable Invitational SupercalifragilisticexpialidociousBowlXL';
export const LONG_USERNAME = 'W'.repeat(32);

export const CROWDED_SITE = { settings: { MAX_POOL_SIZE: '1000', POOL_CREATION_FEE_SATS: '0' } };

/** Registering so many would take minutes, so they are written straight to the database. */
function seatCrowd(site, pool, count) {
  return site.parts.db.transaction(async (tx) => {
    await tx.rows(sql`
      with player as (
        insert into users (username, username_key, password, auth_type, is_admin, created_at)
        select 'fan-' || n, 'fan-' || n, 'none', 'username', false, ${tx.now()}
        from generate_series(1, ${count}::int) n returning id, username
      ), seat as (
        insert into pool_participants (pool_id, user_id, joined_at, paid_sats, team_name)
        select ${pool.id}, id, ${tx.now()}, 0,
          case when hashtext(username) % 4 = 0 then 'The Monday Morning Quarterbacks United' end
        from player returning id
      )
      insert into user_picks (participant_id, game_id, pick, submitted_at, updated_at)
      select seat.id, g.id, case when hashtext(seat.id::text || g.id) % 2 = 0 then 'home' else 'away' end,
        ${tx.now()}, ${tx.now()}
      from seat, pool_games g where g.pool_id = ${pool.id} and g.week in ('Week 1', 'Week 2')`);
    await tx.rows(sql`
      update pools set current_participants = current_participants + ${count},
        version = version + 1, standings_version = standings_version + 1 where id = ${pool.id}`);
  });
}

/**
 * A season's Pick 'Em with 1,000 entrants and 21,000,000 sats, part of the way into week 2.
 * Its creator is the administrator. The site needs `CROWDED_SITE`.
 */
export async function crowdedPool(site) {
  const { admin } = site;
  const player = await site.register(LONG_USERNAME);
  const { games } = await admin.get('/api/schedules/nfl');
  const { pool } = await admin.post('/api/pools', {
    name: LONG_POOL_NAME,
    entryFee: 0,
    sponsoredPool: true,
    sponsoredPrizeAmount: 21_000_000,
    maxParticipants: 1000,
    prizeDistribution: { first: 50, second: 30, third: 20 },
    games,
  });
  const path = `/api/pools/${pool.id}`;
  await player.post(`${path}/join`);
  await player.deposit(21_000_000);
  const [first, second] = groupBy(games, ({ week }) => week).values();
  const picks = [...first, ...second].map(({ gameId }) => ({ gameId, pick: 'home' }));
  await player.put(`${path}/sheet`, { picks });
  await seatCrowd(site, pool, 999);

  await site.goTo(Date.parse(second[0].gameTime) + 4 * HOUR);
  const finals = [...first, second[0]].map(({ gameId }, at) => [
    gameId,
    { homeScore: 24, awayScore: at % 3 ? 17 : 31 },
  ]);
  await admin.post(`${path}/results`, { gameScores: Object.fromEntries(finals) });
  return { pool, path, player };
}

import { expect, it } from 'vitest';
import { sql } from '#server/platform/database/sql.ts';
import { lockAndLoadPool } from '#server/pools/mechanics/load-pool.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const TEAMS = ['PHI', 'DAL', 'LAC', 'KC', 'BUF', 'BAL', 'GB', 'DET', 'GB', 'DET'];
const talliesIn = (db, poolId) =>
  db.rows(sql`
    select current_score, eliminated_week, wipe_out_week, spare_lives_lost
    from pool_participants where pool_id = ${poolId} order by seat`);

const seatCrowd = (pool, name, size, team) =>
  site.parts.db.writer().rows(sql`
    with crowd as (
      insert into users (username, username_key, password, auth_type, is_admin, created_at)
      select ${name} || '-' || n, ${name} || '-' || n, 'none', 'username', false, now() from generate_series(1, ${size}::int) n
      returning id
    ), seated as (
      insert into pool_participants (pool_id, user_id, joined_at, paid_sats)
      select ${pool.id}, id, now(), 0 from crowd returning id
    ) insert into weekly_picks (participant_id, week, pick, submitted_at, updated_at)
    select id, 1, ${team}, now(), now() from seated`);

it.each([1, 2])(
  'grades each game of a week as a full recount does, with %i lives',
  async (lives) => {
    const { pool, pickAll, reach, grade } = await openSurvivor(site, { entrants: 10, lives });
    const { db } = site.parts;
    await pickAll(1, TEAMS);
    await reach(1, 'monday');
    const results = [{ PHI: 'win' }, { KC: 'win' }, { PHI: 'loss' }, { BUF: 'tie' }, { GB: 'win' }];
    for (const result of results) {
      await grade(1, result);
      const recounted = await db.dryRun(async (tx) => {
        const loaded = await lockAndLoadPool(tx, pool.id);
        await loaded.engine.recount(tx, loaded);
        return talliesIn(tx, pool.id);
      });
      expect(await talliesIn(db.reader(), pool.id)).toEqual(recounted);
    }
    const scores = (await talliesIn(db.reader(), pool.id)).map(({ currentScore }) => currentScore);
    expect(scores).toEqual([0, 100, 0, 100, 0, 0, 100, 0, 100, 0]);
  },
);

it('finds a pick that was stored under another name for its team', async () => {
  const { players, pickAll, reach, grade, outIn } = await openSurvivor(site, { entrants: 4 });
  await pickAll(1, ['KC', 'PHI', 'GB', 'GB']);
  await site.parts.db.writer().rows(sql`
    update weekly_picks set pick = 'Chiefs'
    where participant_id in (select id from pool_participants where user_id = ${players[0].id})`);
  await reach(1, 'monday');
  await grade(1, { PHI: 'win' });
  await grade(1, { KC: 'loss' });
  expect(await outIn()).toEqual([1, null, null, null]);
});

it('tells each of a crowd once that they are out, and that results are in', async () => {
  const { pool, pickAll, reach, grade } = await openSurvivor(site);
  const db = site.parts.db.writer();
  await pickAll(1, ['GB', 'GB']);
  await seatCrowd(pool, 'fan', 1100, 'Dallas Cowboys');
  await reach(1, 'monday');
  await grade(1, { PHI: 'win' });
  await site.sweep();
  const told = await db.rows(sql`
    select type, count(*) as notices, count(distinct user_id) as people
    from notifications n join users u on u.id = user_id
    where pool_id = ${pool.id} and username like 'fan-%' group by 1 order by 1`);
  expect(told).toEqual(
    ['eliminated', 'results_posted'].map((type) => ({ type, notices: 1100, people: 1100 })),
  );
});

it('brings back more entries than are read at once when a result is taken back', async () => {
  const { pool, pickAll, reach, grade } = await openSurvivor(site);
  await pickAll(1, ['PHI', 'PHI']);
  await seatCrowd(pool, 'gone', 2100, 'Dallas Cowboys');
  await seatCrowd(pool, 'safe', 2, 'Green Bay Packers');
  await reach(1, 'monday');
  const outAfter = async (result) => {
    await grade(1, { PHI: result });
    const tallies = await talliesIn(site.parts.db.reader(), pool.id);
    return tallies.filter(({ eliminatedWeek }) => eliminatedWeek).length;
  };
  expect([await outAfter('win'), await outAfter('pending'), await outAfter('loss')]).toEqual([
    2100, 0, 2,
  ]);
});

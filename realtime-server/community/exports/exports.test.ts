import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { openPickem } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();

const run = (statement) => site.parts.db.writer().rows(statement);

async function download(client, path) {
  const { status, body, headers } = await client.send('GET', path);
  expect([status, headers.get('content-type')]).toEqual([200, 'text/csv; charset=utf-8']);
  return {
    text: body.text,
    rows: parse(body.text, { bom: true, columns: true }),
    disposition: headers.get('content-disposition'),
  };
}

/** Seats that are made in bulk, since registering is slow. Each has picked every home team. */
async function seat(pool, teamNames) {
  await run(sql`
    with named as (
      select gen_random_uuid() as id, * from unnest(${teamNames}::text[]) with ordinality t (team, n)
    ), registered as (
      insert into users (id, username, username_key, password, auth_type, created_at)
      select id, id, id, 'none', 'username', now() from named
    ), seated as (
      insert into pool_participants (pool_id, user_id, team_name, joined_at, paid_sats)
      select ${pool.id}, id, team, now(), 0 from named order by n returning id
    )
    insert into user_picks (participant_id, game_id, pick, submitted_at, updated_at)
    select seated.id, g.id, 'home', now(), now() from seated, pool_games g
    where g.pool_id = ${pool.id}`);
}

it('keeps what people typed as text, in a file that Excel reads as UTF-8', async () => {
  const { pool, path, creator, results } = await openPickem(site, { entrants: 0 });
  const plain = ['<b>', 'Zoë, "the 🏈"'];
  await seat(pool, ['=1+1', '+x', '-x', '@x', 'a;=1+1', ...plain]);
  await results({ gameResults: { g1: 'home' } });

  for (const file of ['standings', 'picks']) {
    const { text, rows } = await download(creator, `${path}/export/${file}`);
    expect(text).toMatch(/^\ufeff[A-Z][^\n]*\r\n/);
    expect(rows.map(({ Team, Points }) => [Team, Points])).toEqual(
      ["'=1+1", "'+x", "'-x", "'@x", "a;'=1+1", ...plain].map((team) => [team, '1']),
    );
  }
});

it("holds my own picks and everyone's locked ones, and no others", async () => {
  const { path, creator, players, games, pick, results } = await openPickem(site, {});
  const [me, rival] = players;
  await pick(me, { g2: 'away', g1: 'away' });
  await pick(rival, { g1: 'home', g2: 'home' });
  await site.goTo(games[0].gameTime);
  await results({ gameResults: { g1: 'home' } });

  const seenBy = async (viewer, query = '') =>
    (await download(viewer, `${path}/export/picks${query}`)).rows.map(
      ({ Player, Pick, Result }) => [Player, Pick, Result],
    );
  const locked = [
    [me.username, 'Dallas Cowboys', 'Wrong'],
    [rival.username, 'Philadelphia Eagles', 'Right'],
  ];
  expect(await seenBy(creator, '?week=1')).toEqual(locked);
  expect(await seenBy(me)).toEqual([locked[0], [me.username, 'Kansas City Chiefs', ''], locked[1]]);
  expect(await seenBy(me, '?week=2')).toEqual([]);
});

it('names the file safely, whatever the pool is called', async () => {
  for (const [name, expected] of [
    ['../"Sats"; x=.exe\\', 'filename=Sats-x-exe-standings.csv'],
    ['🏈 ...', 'filename=pool-standings.csv'],
    ['野球', "filename*=UTF-8''%E9%87%8E%E7%90%83-standings.csv"],
  ]) {
    const { path, creator } = await openPickem(site, { name, entrants: 0 });
    expect((await download(creator, `${path}/export/standings`)).disposition).toContain(expected);
  }
});

it('gives each entrant once in a pool that takes several batches', async () => {
  const { pool, path, creator, results } = await openPickem(site, { entrants: 0 });
  const teams = Array.from({ length: 1100 }, (_, index) => `Team ${index}`);
  await seat(pool, teams);
  await results({ gameResults: { g1: 'home' } });

  for (const file of ['standings', 'picks']) {
    const { rows } = await download(creator, `${path}/export/${file}`);
    expect(rows.map(({ Team }) => Team)).toEqual(teams);
  }
  // Or the cancellation that ends the test would notify each of them.
  await run(sql`delete from pool_participants where pool_id = ${pool.id}`);
});

import { expect, it, onTestFinished } from 'vitest';
import { openSurvivor } from '#testing/mechanics.ts';
import { eventually } from '#testing/socket.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { startSite } from '#testing/site.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();

/** Holds the entries until every request is waiting, so that they really overlap. */
async function atOnce(pool, requests) {
  const inFlight = await site.parts.db.transaction(async (tx) => {
    await tx.rows(sql`select from pool_participants where pool_id = ${pool.id} for update`);
    const sent = requests.map((request) => request());
    await eventually(async () => {
      const waiting = await site.parts.db.reader().rows(sql`
        select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`);
      return waiting.length >= requests.length;
    });
    return sent;
  });
  return Promise.all(inFlight);
}

it('charges once for a rebuy sent twice at once', async () => {
  const opened = await openSurvivor(site, { rebuyEnabled: true });
  const { pool, players, play, rebuy, gains, current } = opened;
  await play(1, ['DAL', 'PHI']);

  const answers = await atOnce(pool, [() => rebuy(players[0]), () => rebuy(players[0])]);

  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await gains()).toEqual([-1000, 0]);
  expect((await current()).prizePool).toBe(3000);
});

it('saves a team to only one of two weeks sent at once', async () => {
  const { pool, players, tryPick, teamsOf } = await openSurvivor(site, { entrants: 1 });
  // One server saves a person's sheets in turn, so only a second one can race it.
  const twin = await startSite({ store: site.store, clock: site.clock });
  onTestFinished(twin.stop);
  const senders = [players[0], players[0].at(twin.url)];

  const answers = await atOnce(
    pool,
    senders.map((sender, at) => () => tryPick(sender, at + 1, 'KC')),
  );

  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 400]);
  expect(await teamsOf(players[0])).toEqual(['Kansas City Chiefs']);
});

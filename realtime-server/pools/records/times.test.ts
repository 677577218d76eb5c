import { expect, it } from 'vitest';
import { formatTime, HOUR } from '#domain/time/display.ts';
import { withTimes } from '#domain/time/timed-text.ts';
import { sql } from '#server/platform/database/sql.ts';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const inBerlin = (time) =>
  new Date(time).toLocaleTimeString('de-DE', { timeZone: 'Europe/Berlin', timeStyle: 'short' });

async function poolWithMovableDeadline() {
  const opened = await openPool(site, { entrants: 1, name: 'Sats 2026-01-01T00:00:00.000Z' });
  const [first, ...others] = opened.games;
  const before = (hours) => new Date(new Date(first.gameTime) - hours * HOUR).toISOString();
  async function lockEarlierBy(hours) {
    const games = [{ ...first, pickDeadline: before(hours) }, ...others];
    await opened.creator.put(opened.path, { games });
    await site.sweep();
  }
  return { ...opened, before, lockEarlierBy };
}

it('stores the instants of a log line and a notice, and shows them in New York time', async () => {
  const { pool, path, players, before, lockEarlierBy } = await poolWithMovableDeadline();
  await lockEarlierBy(1);
  const moved = (show) => `pick deadline moved from ${show(before(0))} to ${show(before(1))}`;

  const [line] = (await players[0].get(`${path}/log`)).log;
  const [notice] = await players[0].notifications();
  expect(line.message).toContain(moved(formatTime));
  expect(notice.message).toContain(`${pool.name}. ${line.message}.`);

  const stored = await site.parts.db.reader().rows(sql`
    select message, times from pool_log where id = ${line.id}
    union all select message, times from notifications where id = ${notice.id}`);
  expect(stored.map(({ times }) => times)).toEqual([
    [before(0), before(1)],
    [before(0), before(1)],
  ]);
  for (const row of stored) expect(withTimes(row, inBerlin)).toContain(moved(inBerlin));
});

it('replaces an unread notice that differs only in its times', async () => {
  const { players, before, lockEarlierBy } = await poolWithMovableDeadline();
  await lockEarlierBy(1);
  await lockEarlierBy(2);
  const notices = (await players[0].notifications()).filter(({ type }) => type === 'games_changed');
  expect(notices.map(({ message }) => message.split(' to ').at(-1))).toEqual([
    `${formatTime(before(2))}.`,
  ]);
});

it('shows a line that was stored with its time in words as it was written', async () => {
  const { pool, path, creator } = await openPool(site);
  const message = 'Added the teams, locking Sun, Sep 13, 1:00 PM ET';
  await site.parts.db.writer().rows(sql`
    insert into pool_log (pool_id, kind, message, created_at)
    values (${pool.id}, 'edit', ${message}, now())`);
  expect((await creator.get(`${path}/log`)).log).toMatchObject([{ message }]);
});

import { ADDRESS, withdrawing } from '#testing/withdrawing.ts';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openWeekly, picksOf } from '#testing/weekly.ts';
import { Sql, sql } from '#server/platform/database/sql.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const logLines = async () => (await site.admin.get('/api/admin/log')).lines;

it('pushes a pool to the administrator when it waits for results, and takes it away again', async () => {
  const { pool, grade } = await openWeekly(site, { weeks: 1 });
  await openWeekly(site, { weeks: 1, resultsBy: 'creator' });
  const live = await site.admin.socket();
  onTestFinished(() => void live.socket.close());
  expect((await live.subscribe('admin:needs')).snapshot).toEqual({
    needs: [],
    morePools: 0,
    lastBackupAt: null,
  });
  await site.goTo(site.clock.in(2 * DAY));
  const { data } = await live.receives('needs:updated');
  expect(data.needs).toMatchObject([{ kind: 'results', poolId: pool.id, week: 'Week 1' }]);
  await grade(1, 'HH');
  await live.receives('needs:updated', ({ needs }) => needs.length === 0);
  expect(
    (
      await (
        await site.register()
      )
        .socket()
        .then((other) => other.subscribe('admin:needs').finally(() => other.socket.close()))
    ).code,
  ).toBe('forbidden');
});

it('lists a stuck withdrawal, a failed audit and the pause that follows it', async () => {
  const { funded, withdraw } = withdrawing(site);
  const player = await funded(1000);
  vi.spyOn(site.parts.node, 'pay').mockRejectedValue(new Error('No answer'));
  vi.spyOn(site.parts.log, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  await withdraw(player, { lightningAddress: ADDRESS, amount: 100 });
  await site.goTo(site.clock.in(10 * MINUTE));
  const tamper = (sats) =>
    site.parts.db
      .writer()
      .rows(sql`update ledger_accounts set balance = balance + ${sats} where id = 'withdrawals'`);
  const kinds = async () => {
    await site.runSweep('audit');
    return (await site.admin.get('/api/admin/needs')).needs.map(({ kind }) => kind);
  };
  await tamper(1);
  expect(await kinds()).toEqual(['audit', 'paused', 'stuck']);
  await tamper(-1);
  expect(await kinds()).toEqual(['paused', 'stuck']);
});

it("logs an administrator's powers on any route, but not their own play or a refusal", async () => {
  const [played, other] = [
    await openWeekly(site, { weeks: 1 }),
    await openWeekly(site, { weeks: 1 }),
  ];
  const before = (await logLines()).length;
  await site.admin.enter(played.pool);
  await played.save(site.admin, picksOf(1, 'HA'));
  await site.admin.post(`${played.path}/chat`, { text: 'Good luck' });
  expect(
    (await site.admin.send('POST', `${played.path}/results`, { gameResults: { unknown: 'home' } }))
      .status,
  ).toBe(400);
  await other.save(other.players[0], picksOf(1, 'HA'));
  await site.admin.get(`${other.path}/picks/all?week=1`);
  await site.admin.post(`${other.path}/cancel`);
  expect(
    (await logLines())
      .slice(0, -before)
      .map(({ actor, message, poolId }) => [actor, message, poolId]),
  ).toEqual([
    ['admin', 'Cancel the pool and refund everyone', other.pool.id],
    ['admin', 'Looked at unlocked picks', other.pool.id],
  ]);
});

it.each([`update admin_log set message = ''`, 'delete from admin_log', 'truncate admin_log'])(
  'refuses %s',
  async (statement) => {
    await expect(site.parts.db.writer().rows(new Sql(statement))).rejects.toThrow(/append-only/);
  },
);

it('keeps what needs an administrator from players', async () => {
  const live = await (await site.register()).socket();
  expect((await live.subscribe('admin:needs')).code).toBe('forbidden');
  live.socket.close();
});

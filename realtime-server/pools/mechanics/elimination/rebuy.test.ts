import { describe, expect, it } from 'vitest';
import { openSurvivor } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

/** The first player has lost in Week 1, and two others are still in. */
async function firstIsOut(form = {}) {
  const opened = await openSurvivor(site, { entrants: 3, rebuyEnabled: true, ...form });
  await opened.play(1, ['DAL', 'PHI', 'PHI']);
  return { ...opened, loser: opened.players[0] };
}

describe('a rebuy', () => {
  it('costs the entry fee once, from the balance, and joins the pot', async () => {
    const { path, loser, players, rebuy, rebuyStatus, told, gains, current } = await firstIsOut();
    expect(await told(loser)).toEqual(expect.arrayContaining(['eliminated', 'rebuy_open']));
    expect(await rebuyStatus(loser)).toMatchObject({
      canRebuy: true,
      entryFee: 1000,
      deadline: 'Week 10',
      reason: null,
    });
    expect((await loser.send('POST', `${path}/rebuy`, { amount: 1 })).status).toBe(400);
    expect((await rebuy(players[1])).status).toBe(409);

    expect([(await rebuy(loser)).status, (await rebuy(loser)).status]).toEqual([200, 200]);

    expect(await gains()).toEqual([-1000, 0, 0]);
    expect((await current()).prizePool).toBe(4000);
    expect((await loser.get(`${path}/participants`)).participants).toContainEqual(
      expect.objectContaining({ userId: loser.id, eliminated: false, rebuyUsed: true }),
    );
  });

  it('is bought by invoice when the balance is too small', async () => {
    const opened = await openSurvivor(site, { rebuyEnabled: true });
    const { pool, pick, play, rebuy, tryPick, current } = opened;
    const broke = await site.register();
    await broke.enter(pool);
    await pick(broke, 1, 'DAL');
    await play(1, ['PHI', 'PHI']);
    expect((await rebuy(broke)).status).toBe(402);
    expect((await tryPick(broke, 2, 'GB')).status).toBe(409);

    await broke.pay(await broke.invoice(pool, 'rebuy'));

    expect((await tryPick(broke, 2, 'GB')).status).toBe(200);
    expect([await broke.balance(), (await current()).prizePool]).toEqual([0, 4000]);
  });

  it('is free in a free pool', async () => {
    const free = { sponsoredPool: true, sponsoredPrizeAmount: 500, entryFee: 0 };
    const { loser, rebuy, outIn, gains } = await firstIsOut(free);
    await rebuy(loser);
    expect(await outIn()).toEqual([null, null, null]);
    expect(await gains()).toEqual([0, 0, 0]);
  });

  it('resets the score, discards picks made ahead and frees no team that was played', async () => {
    const opened = await openSurvivor(site, { rebuyEnabled: true });
    const { players, pick, tryPick, play, rebuy, teamsOf, column, table, gains } = opened;
    await pick(players[0], 3, 'GB');
    await play(1, ['PHI', 'PHI']);
    await play(2, ['KC', 'LAC']);
    expect(await column('score')).toEqual([1, 2]);

    await rebuy(players[0]);

    expect(await column('score')).toEqual([0, 2]);
    expect(await teamsOf(players[0])).toEqual(['Philadelphia Eagles', 'Kansas City Chiefs']);
    expect((await tryPick(players[0], 3, 'PHI')).status).toBe(400);
    expect((await tryPick(players[0], 3, 'KC')).status).toBe(400);
    await play(3, ['BUF', 'BUF']);
    // Score orders the list, and moves neither rank nor money.
    expect(await table()).toMatchObject([
      { userId: players[1].id, rank: 1, score: 3 },
      { userId: players[0].id, rank: 1, score: 1 },
    ]);
    expect(await gains()).toEqual([500, 1500]);
  });

  it('lets only the six who paid, of ten eliminated, pick again', async () => {
    const opened = await openSurvivor(site, { entrants: 10, rebuyEnabled: true });
    const { players, play, rebuy, tryPick, current } = opened;
    await play(1, Array(10).fill('DAL'));
    for (const player of players.slice(0, 6)) await rebuy(player);
    const answers = await Promise.all(players.map((player) => tryPick(player, 2, 'GB')));
    expect(answers.map(({ status }) => status)).toEqual([
      ...Array(6).fill(200),
      ...Array(4).fill(409),
    ]);
    expect((await current()).prizePool).toBe(16_000);
  });

  it('is returned with the entry when the pool is cancelled', async () => {
    const { path, loser, rebuy, gains } = await firstIsOut();
    expect((await rebuy(loser)).status).toBe(200);
    await site.admin.post(`${path}/cancel`);
    expect(await gains()).toEqual([1000, 1000, 1000]);
  });
});

describe('the rebuy window', () => {
  it('never opens in a pool without rebuys', async () => {
    const { loser, rebuy } = await firstIsOut({ rebuyEnabled: false });
    expect((await rebuy(loser)).status).toBe(409);
  });

  it('opens once for each entrant', async () => {
    const { loser, rebuy, rebuyStatus, play, outIn } = await firstIsOut();
    await rebuy(loser);
    await play(2, ['KC', 'LAC', 'LAC']);
    expect(await outIn()).toEqual([2, null, null]);
    expect((await rebuyStatus(loser)).reason).toMatch(/already used/);
    expect((await rebuy(loser)).status).toBe(409);
  });

  it('covers an elimination in the deadline week, and none after it', async () => {
    const { loser, players, rebuy, play, told } = await firstIsOut({ rebuyDeadlineWeek: 1 });
    expect((await rebuy(loser)).status).toBe(200);
    await play(2, ['LAC', 'KC', 'LAC']);
    expect((await rebuy(players[1])).status).toBe(409);
    expect(await told(players[1])).not.toContain('rebuy_open');
  });

  it('never opens in the last week', async () => {
    const opened = await openSurvivor(site, { weeks: 1, rebuyEnabled: true });
    const pool = await opened.play(1, ['DAL', 'GB'], { DAL: 'loss' });
    expect(pool.status).toBe('active');
    expect((await opened.rebuy(opened.players[0])).status).toBe(409);
  });

  it('closes when the following week is complete, though it has games left', async () => {
    const { loser, pickAll, reach, grade, rebuy, rebuyStatus } = await firstIsOut();
    await pickAll(2, [null, 'LAC', 'BUF']);
    await reach(2, 'sunday');
    await grade(2, { LAC: 'win' });
    expect((await rebuyStatus(loser)).canRebuy).toBe(true);
    await grade(2, { BUF: 'win' });
    expect((await rebuy(loser)).status).toBe(409);
  });

  it("closes at the week's last lock, and a late payment goes to the balance", async () => {
    const { pool, loser, pickAll, kickoff, rebuy, outIn, gains } = await firstIsOut();
    await pickAll(2, [null, 'GB', 'GB']);
    site.clock.set(Date.parse(kickoff(2, 'monday')) - 1);
    const payment = await loser.invoice(pool, 'rebuy');
    site.clock.set(kickoff(2, 'monday'));

    expect((await rebuy(loser)).status).toBe(409);
    await loser.pay(payment);

    expect((await loser.get(`/api/payments/${payment.paymentHash}/status`)).status).toBe(
      'credited',
    );
    expect(await outIn()).toEqual([1, null, null]);
    expect(await gains()).toEqual([1000, 0, 0]);
  });

  it('closes sooner for someone who has spent the teams that are left', async () => {
    const opened = await openSurvivor(site, { entrants: 3, rebuyEnabled: true });
    const { players, play, pickAll, reach, rebuyStatus } = opened;
    await play(1, ['GB', 'PHI', 'PHI']);
    await play(2, ['DET', 'DET', 'LAC']);
    await pickAll(3, [null, null, 'GB']);
    await reach(3, 'sunday');
    expect((await rebuyStatus(players[0])).canRebuy).toBe(false);
    expect((await rebuyStatus(players[1])).canRebuy).toBe(true);
  });

  it('holds the prize of a lone survivor, who cannot lose it unless someone rebuys', async () => {
    const opened = await openSurvivor(site, { rebuyEnabled: true });
    const { play, pickAll, reach, grade, outIn, gains } = opened;
    expect((await play(1, ['DAL', 'PHI'])).status).toBe('active');
    await pickAll(2, [null, 'KC']);
    await reach(2, 'sunday');
    await grade(2, { KC: 'loss' });
    expect(await outIn()).toEqual([1, null]);
    expect(await gains()).toEqual([0, 2000]);
  });

  it('holds the pot when all fall, until time alone closes it', async () => {
    const { play, reach, gains } = await openSurvivor(site, { rebuyEnabled: true });
    await play(1, ['DAL', 'KC']);
    await reach(2, 'sunday');
    expect(await gains()).toEqual([0, 0]);
    await reach(2, 'monday');
    expect(await gains()).toEqual([1000, 1000]);
  });

  it("closes at the following week's first result in a pool without games", async () => {
    const opened = await openSurvivor(site, { entrants: 3, rebuyEnabled: true, games: [] });
    const { players, pickAll, grade, rebuy } = opened;
    await pickAll(1, ['NYJ', 'NYJ', 'SEA']);
    await grade(1, { NYJ: 'loss', SEA: 'win' });
    expect((await rebuy(players[0])).status).toBe(200);
    await pickAll(2, ['MIA', null, 'NE']);
    await grade(2, { MIA: 'win' });
    expect((await rebuy(players[1])).status).toBe(409);
  });
});

import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

async function open(form) {
  const opened = await openSurvivor(site, form);
  return {
    ...opened,
    waits: async () => {
      await site.sweep();
      return (await opened.current()).waitingFor;
    },
    bell: async (player) =>
      (await player.notifications()).filter(
        ({ poolId, type }) => poolId === opened.pool.id && type === 'pool_waiting',
      ),
  };
}

describe('a Survivor with weeks 1 and 3', () => {
  /** Thursday's and Monday's games only, at the times that `kickoff` gives. */
  const gamesIn = (week) =>
    [
      ['DAL', 'PHI', 0],
      ['DET', 'GB', 2],
    ].map(([away, home, day]) =>
      game(`w${week}${home}`, away, home, site.clock.in((week * 10 + day) * MINUTE), {
        week: `Week ${week}`,
      }),
    );
  const gappy = (form) => open({ games: [...gamesIn(1), ...gamesIn(3)], lastWeek: 18, ...form });
  const WINS = { PHI: 'win', GB: 'win' };

  it('pays its last survivor, and puts nobody out in Week 2', async () => {
    const { play, outIn, gains } = await gappy();
    await play(1, ['PHI', 'PHI'], WINS);
    await play(3, ['GB', 'DET'], WINS);
    expect(await outIn()).toEqual([null, 3]);
    expect(await gains()).toEqual([2000, 0]);
  });

  it('holds a rebuy for Week 2 open only until Week 3 locks', async () => {
    const { players, play, waits, kickoff, reach, rebuyStatus, gains } = await gappy({
      rebuyEnabled: true,
    });
    await play(1, ['PHI', 'DAL'], WINS);
    const until = kickoff(3, 'thursday');
    expect((await waits())[0]).toMatchObject({ need: 'rebuys', until });
    expect((await rebuyStatus(players[1])).closesAt).toBe(until);
    await reach(3, 'thursday');
    expect(await gains()).toEqual([2000, 0]);
  });

  it('does not count the skipped week as survived by a rebuy', async () => {
    const { players, play, rebuy, reach, gains } = await gappy({ rebuyEnabled: true });
    await play(1, ['DAL', 'DAL'], WINS);
    await rebuy(players[0]);
    await reach(3, 'thursday');
    expect(await gains()).toEqual([-1000, 0]);
    await play(3, ['DET'], WINS);
    expect(await gains()).toEqual([500, 1500]);
  });

  it('takes no games for the skipped week, and can be split after the last one played', async () => {
    const { path, players, games, play, reach, gains } = await gappy();
    await play(1, ['PHI', 'PHI'], WINS);
    await reach(3, 'thursday');
    const late = await site.admin.send('PUT', path, { games: [...games, ...gamesIn(2)] });
    expect([late.status, late.body.message]).toEqual([409, expect.stringMatching(/was skipped/)]);

    for (const player of players) await player.put(`${path}/split`, { agree: true });
    expect(await gains()).toEqual([1000, 1000]);
  });
});

describe('when the last two fall together, and one has a rebuy left', () => {
  async function wipedOut() {
    const opened = await open({ weeks: 4, rebuyEnabled: true });
    const [spent, fresh] = opened.players;
    await opened.play(1, ['DAL', 'PHI']);
    await opened.rebuy(spent);
    await opened.play(2, ['KC', 'KC']);
    return { ...opened, spent, fresh };
  }

  it('everyone is told why the pool waits, and until when', async () => {
    const { creator, spent, fresh, waits, bell, kickoff, reach, gains } = await wipedOut();
    const until = kickoff(3, 'monday');
    await reach(3, 'thursday');
    expect(await waits()).toMatchObject([{ need: 'wipe_out_rebuys', week: 'Week 2', until }]);
    for (const person of [creator, spent, fresh]) {
      const message = expect.stringContaining('Nobody survived Week 2');
      expect(await bell(person)).toMatchObject([{ message, until }]);
    }

    await site.goTo(until);
    expect(await gains()).toEqual([500, 1500]);
    expect(await bell(spent)).toEqual([]);
  });

  it('the rebuy alone wins nothing, even if the pool is finished early', async () => {
    const { pool, path, spent, fresh, rebuy, waits, bell, column, gains } = await wipedOut();
    await rebuy(fresh);
    expect(await column('projectedPrize')).toEqual([2000, 2000]);
    expect(await waits()).toMatchObject([{ need: 'survival', week: 'Week 2' }, { need: 'picks' }]);
    expect((await bell(spent))[0].message).toMatch(/rebought to survive a week/);
    expect((await fresh.get(`${path}/split`)).reason).toMatch(/must first survive a week/);

    await site.admin.post(`/api/admin/pools/${pool.id}/settle`);
    expect(await gains()).toEqual([1000, 1000]);
  });

  it('the pot is shared if the rebuy makes no pick in the next week', async () => {
    const { fresh, rebuy, reach, gains } = await wipedOut();
    await rebuy(fresh);
    await reach(3, 'monday');
    expect(await gains()).toEqual([1000, 1000]);
  });
});

describe('a refunded rebuy, after a second correction', () => {
  /** The first player rebuys for Week 1, plays Week 2, and is refunded and then put back out. */
  async function correctedTwice(secondPick = 'BUF', form = {}) {
    const opened = await open({ weeks: 4, rebuyEnabled: true, ...form });
    const [player, ...rivals] = opened.players;
    await opened.play(1, ['DAL', ...rivals.map(() => 'LAC')]);
    await opened.rebuy(player);
    await opened.play(2, [secondPick, ...rivals.map(() => 'GB')]);
    await opened.grade(1, { DAL: 'win' });
    await opened.grade(1, { DAL: 'loss' });
    return { ...opened, player };
  }

  it('can be taken back though its window has closed, and the later picks stand', async () => {
    const { player, waits, rebuy, rebuyStatus, column, outIn, play, gains } = await correctedTwice(
      'BUF',
      { rebuyDeadlineWeek: 1 },
    );
    const until = site.clock.in(DAY);
    expect((await waits())[0]).toMatchObject({ need: 'rebuys', until });
    expect(await gains()).toEqual([0, 0]);
    expect(await rebuyStatus(player)).toMatchObject({ takesBack: true, closesAt: until });
    const offer = (await player.notifications()).find(({ type }) => type === 'rebuy_open');
    expect(offer).toMatchObject({ message: expect.stringContaining('Take it back'), until });

    expect((await rebuy(player)).status).toBe(200);
    expect(await waits()).toMatchObject([{ need: 'picks', week: 'Week 3' }]);
    expect(await outIn()).toEqual([null, null]);
    expect(await column('score')).toEqual([1, 2]);
    await play(3, ['PHI', 'DAL']);
    expect(await gains()).toEqual([2000, 0]);
  });

  it('gets no auto-pick for a week that locked before it was taken back', async () => {
    const { player, rebuy, pickAll, reach, grade, teamsOf } = await correctedTwice('BUF', {
      autoPickWeeks: 1,
    });
    await pickAll(3, [null, 'DAL']);
    await reach(3, 'monday');
    await rebuy(player);
    await grade(3, { BUF: 'win' });
    expect(await teamsOf(player)).toHaveLength(2);
  });

  it('holds the prize for a day, and no longer', async () => {
    const { player, rebuy, gains } = await correctedTwice();
    const until = Date.parse(site.clock.in(DAY));
    await site.goTo(until - 1);
    expect(await gains()).toEqual([0, 0]);
    await site.goTo(until);
    expect(await gains()).toEqual([0, 2000]);
    expect((await rebuy(player)).status).toBe(409);
  });

  it('undoes no later loss, and says so before it is bought', async () => {
    const { player, rebuy, rebuyStatus, outIn } = await correctedTwice('KC', { entrants: 3 });
    expect(await rebuyStatus(player)).toMatchObject({ canRebuy: true, outAgainIn: 2 });
    await rebuy(player);
    await site.sweep();
    expect(await outIn()).toEqual([2, null, null]);
  });
});

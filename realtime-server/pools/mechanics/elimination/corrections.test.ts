import { describe, expect, it } from 'vitest';
import { HOUR } from '#domain/time/display.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '60' } });

/** The first player is out in Week 1 on a result that will be corrected. */
async function wronglyOut(form = {}, pickedAhead = null) {
  const opened = await openSurvivor(site, { entrants: 3, ...form });
  await opened.pickAll(2, [pickedAhead]);
  await opened.play(1, ['DAL', 'LAC', 'LAC'], { DAL: 'loss', LAC: 'win' });
  const correct = () => opened.grade(1, { DAL: 'win' });
  return { ...opened, wronged: opened.players[0], correct };
}

describe('an entrant restored by a correction', () => {
  it('is told, and must pick in a week that is still open', async () => {
    const { wronged, correct, reach, play, outIn, told } = await wronglyOut();
    await reach(2, 'thursday');
    await correct();
    expect(await outIn()).toEqual([null, null, null]);
    expect(await told(wronged)).toContain('restored');
    await play(2, [null, 'GB', 'GB']);
    expect(await outIn()).toEqual([2, null, null]);
  });

  it.each([
    ['no pick', null],
    ['a losing pick made ahead', 'KC'],
  ])('is excused a week that locked while they were out, with %s', async (_, ahead) => {
    const { correct, play, outIn, column } = await wronglyOut({}, ahead);
    await play(2, [null, 'GB', 'GB']);
    await correct();
    expect(await outIn()).toEqual([null, null, null]);
    expect(await column('score')).toEqual([1, 2, 2]);
    await play(3, [null, 'BUF', 'BUF']);
    expect(await outIn()).toEqual([3, null, null]);
  });

  it('is excused a pick that locked while they were out, though its week is open', async () => {
    const { correct, reach, grade, outIn } = await wronglyOut({}, 'KC');
    await reach(2, 'sunday');
    await correct();
    await grade(2, { KC: 'loss' });
    expect(await outIn()).toEqual([null, null, null]);
  });

  it('is excused in a pool without games too', async () => {
    const { correct, play, outIn } = await wronglyOut({ games: [] });
    await play(2, [null, 'GB', 'GB']);
    await correct();
    expect(await outIn()).toEqual([null, null, null]);
  });

  it.each([
    ['lost', 'KC'],
    ['missed', null],
  ])('is not excused a week that they %s before the wrong result', async (_, team) => {
    const { play, grade, outIn } = await openSurvivor(site, { entrants: 3 });
    await play(1, ['PHI', 'LAC', 'LAC']);
    await play(2, [team, 'GB', 'GB']);
    await grade(1, { PHI: 'loss' });
    expect(await outIn()).toEqual([1, null, null]);
    await grade(1, { PHI: 'win' });
    expect(await outIn()).toEqual([2, null, null]);
  });
});

describe('a rebuy made needless', () => {
  it('is refunded once, and can be bought again if the result changes back', async () => {
    const opened = await wronglyOut({ rebuyEnabled: true });
    const { path, wronged, correct, rebuy, grade, gains, current, column, told } = opened;
    await rebuy(wronged);

    await correct();
    await correct();

    expect(await gains()).toEqual([0, 0, 0]);
    expect((await current()).prizePool).toBe(3000);
    expect(await column('score')).toEqual([1, 1, 1]);
    expect(await told(wronged)).toContain('refund');

    await grade(1, { DAL: 'loss' });
    await rebuy(wronged);
    expect(await gains()).toEqual([-1000, 0, 0]);
    await correct();
    await site.admin.post(`${path}/cancel`);
    expect(await gains()).toEqual([1000, 1000, 1000]);
  });

  it('is offered again to someone who has since gone out', async () => {
    const { wronged, correct, rebuy, play, outIn, told } = await wronglyOut({ rebuyEnabled: true });
    await rebuy(wronged);
    await play(2, ['KC', 'GB', 'GB']);
    await correct();
    expect((await told(wronged)).filter((type) => type === 'rebuy_open')).toHaveLength(2);
    await rebuy(wronged);
    expect(await outIn()).toEqual([null, null, null]);
  });
});

it('resumes play on a correction in the review window, and takes none after it', async () => {
  const { resultsPath, play, grade, gains } = await openSurvivor(site);
  expect((await play(1, ['DAL', 'GB'])).status).toBe('settling');
  expect((await grade(1, { DAL: 'win' })).pool.status).toBe('active');
  expect((await play(2, ['BUF', 'KC'])).status).toBe('settling');
  expect(await gains()).toEqual([0, 0]);

  await site.goTo(site.clock.in(HOUR));

  const late = await site.admin.send('POST', resultsPath, { week: 2, results: { KC: 'win' } });
  expect(late.status).toBe(409);
  expect(await gains()).toEqual([2000, 0]);
});

import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { openPickem, openPlayoffs, seriesForm, seriesResults } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const CUSTOM = { pointsForWinner: 10, pointsForGames: 5 };

const inTwoDays = (id, more) => seriesForm(id, site.clock.in(2 * DAY), more);

/** Each change answers with its status, and is the creator's unless it says whose. */
async function managed(series, entrants = 1) {
  const opened = await openPlayoffs(site, { series, entrants });
  const { creator, pool } = opened;
  const path = `${opened.path}/mlb-series`;
  const list = async () => (await site.visitor().get(path)).series;
  const rows = await list();
  const status = async (by, ...request) => (await by.send(...request)).status;
  const rowOf = (form) => `${path}/${rows.find(({ seriesId }) => seriesId === form.seriesId).id}`;
  return {
    ...opened,
    list,
    add: (form, by = creator) => status(by, 'POST', path, { ...form, poolId: pool.id }),
    change: (form, more, by = creator) => status(by, 'PUT', rowOf(form), { ...form, ...more }),
    remove: (form, by = creator) => status(by, 'DELETE', rowOf(form)),
  };
}

describe('the series form', () => {
  it("gives a series its round's points when both are 0", async () => {
    const series = ['WS', 'CS1', 'DS1', 'WC1'].map((id) => inTwoDays(id));
    const { list } = await managed([...series, inTwoDays('WC2', { pointsForWinner: 3 })], 0);
    expect((await list()).map((s) => [s.seriesId, s.pointsForWinner, s.pointsForGames])).toEqual([
      ['WC1', 2, 1],
      ['WC2', 3, 0],
      ['DS1', 2, 1],
      ['CS1', 4, 2],
      ['WS', 8, 4],
    ]);
  });

  it('refuses what is missing, impossible, past or there already', async () => {
    const { add, list } = await managed([inTwoDays('WC1')], 0);
    const faults = [
      ...['team1', 'team2', 'round', 'seriesId', 'pickDeadline'].map((field) => ({ [field]: '' })),
      { team2: 'METS' },
      { pointsForGames: -1 },
      { seriesFormat: 'best-of-9' },
      { pickDeadline: site.clock.in(0) },
    ];
    for (const fault of faults)
      expect([fault, await add(inTwoDays('WC2', fault))]).toEqual([fault, 400]);
    expect(await add(inTwoDays('WC1', { team1: 'Reds' }))).toBe(409);
    expect(await list()).toHaveLength(1);
  });

  it('refuses the same two teams twice in a round, however they are written', async () => {
    const [first, second] = [inTwoDays('WC1'), inTwoDays('WC2')];
    const { add, change } = await managed([first, second], 0);
    expect(await add(inTwoDays('WC3', { team1: 'Chicago Cubs', team2: 'mets' }))).toBe(409);
    expect(await change(second, { team2: 'Cubs' })).toBe(409);
  });

  it('keeps what someone else changed since it was opened, or says that they clash', async () => {
    const series = inTwoDays('WC1');
    const { change, list } = await managed([series], 0);
    const [base] = await list();
    const pickDeadline = site.clock.in(3 * DAY);
    await change(series, { pickDeadline }, site.admin);

    expect(await change(base, { team2: 'Reds', base })).toBe(200);
    expect(await change(base, { team2: 'Twins', base })).toBe(409);
    expect(await list()).toMatchObject([{ team2: 'Reds', pickDeadline }]);
  });

  it('can ask to keep picks, and is not told which side they took', async () => {
    const series = inTwoDays('WC1');
    const { path, creator, players, pick } = await managed([series]);
    await pick(players[0], { WC1: ['Mets', 2] });
    const ask = async (more) =>
      (await creator.send('PUT', `${path}/mlb-series/WC1`, { ...series, ...more, keepPicks: true }))
        .body;

    expect((await ask({ team1: 'Reds' })).message).toMatch(/^This may clear up to 1 pick\./);
    expect(await ask({ team2: 'Reds' })).toEqual(await ask({ team1: 'Reds' }));
    expect((await ask({ pickDeadline: site.clock.in(3 * DAY) })).success).toBe(true);
  });

  it('is for the creator and administrators, in a playoff pool', async () => {
    const series = inTwoDays('WC1');
    const { players, add, change, remove } = await managed([series]);
    const attempts = async (by) => [
      await add(inTwoDays('WC2'), by),
      await change(series, { team1: 'Reds' }, by),
      await remove(series, by),
    ];
    expect(await attempts(site.visitor())).toEqual([401, 401, 401]);
    expect(await attempts(players[0])).toEqual([403, 403, 403]);
    expect(await attempts(site.admin)).toEqual([200, 200, 200]);

    const { path, creator } = await openPickem(site, { entrants: 0 });
    expect((await creator.send('POST', `${path}/mlb-series`, series)).status).toBe(409);
  });

  it('does not reach a series in another pool', async () => {
    const series = inTwoDays('WC1');
    const [{ id }] = await (await managed([series], 0)).list();
    const { path, creator } = await managed([], 0);
    expect((await creator.send('PUT', `${path}/mlb-series/${id}`, series)).status).toBe(404);
    expect((await creator.send('DELETE', `${path}/mlb-series/${id}`)).status).toBe(404);
  });
});

describe("a round's points", () => {
  it('can change until the first entry', async () => {
    const series = inTwoDays('WC1');
    const { change, list } = await managed([series], 0);
    await change(series, CUSTOM);
    expect(await list()).toMatchObject([CUSTOM]);
  });

  it('are then fixed, for new series and new rounds too', async () => {
    const series = inTwoDays('WC1', CUSTOM);
    const { add, change, list } = await managed([series]);
    expect(await change(series, { pointsForWinner: 11 })).toBe(409);
    expect(await change(series, { pointsForWinner: 11 }, site.admin)).toBe(409);
    expect(await add(inTwoDays('WC2', { pointsForWinner: 2, pointsForGames: 1 }))).toBe(409);
    expect(await add(inTwoDays('WS', CUSTOM))).toBe(409);

    expect(await change(series, { team1: 'Reds' })).toBe(200);
    expect(await add(inTwoDays('WC2'))).toBe(200);
    expect(await list()).toMatchObject([CUSTOM, CUSTOM]);
  });

  it('cannot be reset by emptying the round and filling it again', async () => {
    const [first, second] = ['WC1', 'WC2'].map((id) => inTwoDays(id, CUSTOM));
    const { change, remove, list } = await managed([first, second]);
    expect(await remove(second)).toBe(200);
    expect(await remove(first)).toBe(409);
    expect(await change(first, inTwoDays('DS1'))).toBe(409);
    expect(await list()).toMatchObject([CUSTOM]);
  });
});

describe('after the first entry', () => {
  it('an edit keeps the picks that still hold, and is logged and announced', async () => {
    const series = inTwoDays('DS1');
    const { path, creator, players, pick, change, remove, told } = await managed([series], 3);
    const calls = [
      ['Mets', 4],
      ['Cubs', 4],
      ['Mets', 3],
    ];
    for (const [index, DS1] of calls.entries()) await pick(players[index], { DS1 });
    const held = async () => (await site.admin.get(`${path}/picks/mlb-playoff/all`)).picks;

    await change(series, { team2: 'Reds', seriesFormat: 'best-of-7' });

    expect(await held()).toMatchObject([{ userId: players[0].id }]);
    expect((await players[1].get(`${path}/log`)).log).toMatchObject([
      { kind: 'edit', actor: creator.username, message: expect.stringMatching(/Cubs.* to .*Reds/) },
    ]);
    await site.sweep();
    expect(await told(players[1])).toContain('games_changed');
    await remove(series);
    expect(await held()).toEqual([]);
  });

  it("a creator must give an hour's notice, and cannot put off a lock that is near", async () => {
    const series = inTwoDays('WC1');
    const { add, change } = await managed([series]);
    const at = (delay) => ({ pickDeadline: site.clock.in(delay) });
    expect(await add(inTwoDays('WC2', at(HOUR - 1)))).toBe(409);
    expect(await change(series, at(HOUR - 1))).toBe(409);
    expect(await change(series, at(HOUR))).toBe(200);
    expect(await change(series, at(2 * HOUR))).toBe(409);
    expect(await change(series, at(2 * HOUR), site.admin)).toBe(200);
  });
});

describe('after the first lock', () => {
  async function begun() {
    const [locked, open] = [seriesForm('WC1', site.clock.in(HOUR)), inTwoDays('WS')];
    const opened = await managed([locked, open]);
    await site.goTo(locked.pickDeadline);
    return { ...opened, locked, open };
  }

  it('a creator fills a round that has begun, up to its number of series', async () => {
    const { add } = await begun();
    for (const id of ['WC2', 'WC3', 'WC4']) expect(await add(inTwoDays(id))).toBe(200);
    const fifth = inTwoDays('WC5', { team2: 'Reds', round: 'wildcard' });
    expect(await add(fifth)).toBe(409);
    expect(await add(fifth, site.admin)).toBe(200);
    expect(await add(inTwoDays('DS1'))).toBe(200);
  });

  it('a creator corrects or removes a series until it is picked, and then only moves it', async () => {
    const { open, players, pick, change, remove } = await begun();
    expect(await change(open, { team2: 'Reds' })).toBe(200);
    await pick(players[0], { WS: ['Mets', 4] });
    expect(await change(open, { team2: 'Twins' })).toBe(409);
    expect(await remove(open)).toBe(409);
    expect(await change(open, { team2: 'Reds', pickDeadline: site.clock.in(DAY) })).toBe(200);
    expect(await change(open, { team2: 'Twins' }, site.admin)).toBe(200);

    const unpicked = await begun();
    expect(await unpicked.remove(unpicked.open)).toBe(200);
  });

  it('not even an administrator reopens, reshapes or removes a locked series', async () => {
    const { locked, players, change, remove, tryPick } = await begun();
    expect(await change(locked, { team1: 'Reds' }, site.admin)).toBe(409);
    expect(await remove(locked, site.admin)).toBe(409);
    await change(locked, { pickDeadline: site.clock.in(DAY) }, site.admin);
    expect((await tryPick(players[0], { WC1: ['Mets', 2] })).status).toBe(409);
  });

  it('nothing is added once play is over', async () => {
    const { results, add } = await begun();
    await results(seriesResults({ WC1: ['Mets', 2], WS: ['Mets', 4] }));
    expect(await add(inTwoDays('DS1'), site.admin)).toBe(409);
  });
});

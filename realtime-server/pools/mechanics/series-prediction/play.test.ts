import { describe, expect, it } from 'vitest';
import { HOUR } from '#domain/time/display.ts';
import { openPlayoffs, seriesForm, seriesResults } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

/** The series lock two hours apart, in the order given. */
async function withSeries(ids, form = {}) {
  const series = ids.map((id, index) => seriesForm(id, site.clock.in(2 * (index + 1) * HOUR)));
  const opened = await openPlayoffs(site, { series, ...form });
  return { ...opened, series, enter: (calls) => opened.results(seriesResults(calls)) };
}

it('plays round by round to 48 points, the length counting only with the winner', async () => {
  const opened = await openPlayoffs(site, { entrants: 3 });
  const { path, creator, players, pick, results, column, gains } = opened;
  const rounds = [
    [['WC1', 'WC2', 'WC3', 'WC4'], 3],
    [['DS1', 'DS2', 'DS3', 'DS4'], 5],
    [['CS1', 'CS2'], 7],
    [['WS'], 7],
  ];
  for (const [index, [ids, games]] of rounds.entries()) {
    const all = (call) => Object.fromEntries(ids.map((id) => [id, call]));
    const deadline = site.clock.in(HOUR);
    for (const id of ids) await creator.post(`${path}/mlb-series`, seriesForm(id, deadline));
    await pick(players[0], all(['Mets', games]));
    await pick(players[1], all(['Mets', games - 1]));
    const losers = ids.map((id) => [id, [seriesForm(id).team2, games]]);
    await pick(players[2], Object.fromEntries(losers));
    await site.goTo(deadline);

    const { pool } = await results(seriesResults(all(['Mets', games])));

    expect(await column('score')).toEqual([12 * (index + 1), 8 * (index + 1), 0]);
    expect(pool.status).toBe(index < 3 ? 'active' : 'completed');
  }
  expect(await gains()).toEqual([3000, 0, 0]);
});

describe('picks', () => {
  it('must name a team in the series, and a length that its format allows', async () => {
    const { players, tryPick } = await withSeries(['WC1', 'DS1', 'WS'], { entrants: 1 });
    const allowed = { WC1: [], DS1: [], WS: [] };
    for (const [id, lengths] of Object.entries(allowed)) {
      for (const games of [1, 2, 3, 4, 5, 6, 7, 8])
        if ((await tryPick(players[0], { [id]: ['Mets', games] })).status === 200)
          lengths.push(games);
    }
    expect(allowed).toEqual({ WC1: [2, 3], DS1: [3, 4, 5], WS: [4, 5, 6, 7] });
    expect((await tryPick(players[0], { WS: ['Reds', 4] })).status).toBe(400);
    expect((await tryPick(players[0], { CS1: ['Mets', 4] })).status).toBe(400);
  });

  it('are one for each series, named by its code or its row', async () => {
    const { path, picksPath, players, pick, tryPick } = await withSeries(['WS'], { entrants: 1 });
    const [player] = players;
    const [{ id }] = (await player.get(`${path}/mlb-series`)).series;
    await pick(player, { WS: ['Mets', 4] });
    await pick(player, { [id]: ['cubs', 6] });
    expect((await tryPick(player, { WS: ['Mets', 4], [id]: ['Cubs', 4] })).status).toBe(400);
    expect((await player.get(`${picksPath}/${player.id}`)).picks).toMatchObject([
      { seriesId: 'WS', predictedWinner: 'Cubs', predictedGames: 6, evaluated: false },
    ]);
  });

  it('lock and are revealed at the deadline, a series at a time', async () => {
    const { picksPath, series, players, pick, tryPick } = await withSeries(['WC1', 'WC2']);
    const [player, rival] = players;
    await pick(player, { WC1: ['Mets', 2], WC2: ['Mets', 2] });
    expect((await rival.get(`${picksPath}/all`)).picks).toEqual([]);
    site.clock.set(series[0].pickDeadline);

    expect((await tryPick(player, { WC1: ['Mets', 3] })).status).toBe(409);
    expect((await tryPick(player, { WC1: ['Mets', 2] })).status).toBe(200);
    expect((await pick(player, { WC1: ['Cubs', 2], WC2: ['Padres', 2] })).saved).toBe(1);
    expect((await rival.get(`${picksPath}/all`)).picks).toMatchObject([
      { seriesId: 'WC1', predictedWinner: 'Mets', predictedGames: 2 },
    ]);
  });
});

describe('results', () => {
  it('can be corrected or taken back, but leave their series locked', async () => {
    const { players, pick, tryPick, enter, column } = await withSeries(['CS1']);
    await pick(players[0], { CS1: ['Mets', 5] });
    await pick(players[1], { CS1: ['Cubs', 5] });
    await enter({ CS1: ['Mets', 5] });
    expect((await enter({ CS1: ['Mets', 5] })).changed).toBe(0);
    expect(await column('score')).toEqual([6, 0]);
    await enter({ CS1: ['Cubs', 6] });
    expect(await column('score')).toEqual([0, 4]);
    await enter({ CS1: null });
    expect(await column('score')).toEqual([0, 0]);
    expect((await tryPick(players[0], { CS1: ['Cubs', 6] })).status).toBe(409);
  });

  it('are refused whole if one is impossible', async () => {
    const { path, creator, resultsPath } = await withSeries(['WC1', 'WS'], { entrants: 0 });
    const body = seriesResults({ WC1: ['Mets', 2], WS: ['Mets', 3] });
    expect((await site.admin.send('POST', resultsPath, body)).status).toBe(400);
    expect((await creator.get(`${path}/mlb-series`)).series[0].status).toBe('pending');
  });

  it('end play only when the World Series and every other series is graded', async () => {
    const { enter, gains } = await withSeries(['WC1', 'WS']);
    expect((await enter({ WS: ['Mets', 4] })).pool.status).toBe('active');
    await enter({ WC1: ['Mets', 2] });
    expect(await gains()).toEqual([1000, 1000]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '#domain/collections.ts';
import { ROUTES } from '#domain/protocol/routes.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import {
  finalScores,
  openPickem,
  openPlayoffs,
  openScorePool,
  openSurvivor,
  seriesForm,
  seriesResults,
} from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

// The review window keeps a pool from being paid on a result that is about to be corrected.
const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '60' } });

// Every run plays whole pools over HTTP, which is too slow to repeat often or to shrink. The rules
// of scoring get their hundreds of runs in the domain's property test.
const check = (numRuns, arbitrary, holds) =>
  fc.assert(fc.asyncProperty(arbitrary, holds), { seed: 2026, numRuns, endOnFailure: true });

const each = (keys, value) => fc.record(Object.fromEntries(keys.map((key) => [key, value])));
const someOf = (keys, value) =>
  fc
    .tuple(each(keys, value), fc.subarray(keys, { minLength: keys.length - 1 }))
    .map(([sheet, kept]) => Object.fromEntries(kept.map((key) => [key, sheet[key]])));

const GAMES = ['g1', 'g2', 'g3'];
const SURVIVOR_GAMES = ['w1g1', 'w1g2', 'w2g2', 'w2g3'];
const SERIES = ['DS1', 'CS1', 'WS'];
const outcome = fc.constantFrom('home', 'away', 'draw');
const score = fc.tuple(fc.nat(2), fc.nat(2));
const call = fc.tuple(fc.constantFrom('Mets', 'Cubs'), fc.integer({ min: 4, max: 5 }));
const byGame = (gameResults) => ({ gameResults });
const sendBatch = ({ pick }, player, sheet) => pick(player, sheet);

const MECHANICS = Object.entries({
  'winner pick': {
    open: (form) => openPickem(site, { poolType: 'random-sports-pickem', ...form }),
    sheet: someOf(GAMES, outcome),
    results: each(GAMES, fc.oneof(outcome, fc.constant('void'))),
    wrong: each(GAMES, outcome),
    body: byGame,
    save: sendBatch,
  },
  'score prediction': {
    open: (form) => openScorePool(site, form),
    sheet: someOf(GAMES, score),
    results: each(GAMES, score),
    body: finalScores,
    save: sendBatch,
  },
  'series prediction': {
    open: (form) =>
      openPlayoffs(site, {
        series: SERIES.map((id) => seriesForm(id, site.clock.in(DAY))),
        ...form,
      }),
    sheet: someOf(SERIES, call),
    results: each(SERIES, call),
    body: seriesResults,
    save: sendBatch,
  },
  elimination: {
    open: (form) => openSurvivor(site, { weeks: 2, ...form }),
    // No team is offered in both weeks, so that any sheet can replace any other.
    sheet: fc.record(
      { 1: fc.constantFrom('PHI', 'DAL', 'LAC'), 2: fc.constantFrom('KC', 'BUF', 'BAL') },
      { requiredKeys: ['1'] },
    ),
    // Leans to void, so that entrants often reach the second week.
    results: each(SURVIVOR_GAMES, fc.oneof(outcome, fc.constant('void'))),
    wrong: each(SURVIVOR_GAMES, outcome),
    body: byGame,
    save: ({ path }, player, teams) =>
      player.put(`${path}/sheet`, {
        picks: Object.entries(teams).map(([week, pick]) => ({ week, pick })),
      }),
  },
});

const terms = fc.record({
  entryFee: fc.integer({ min: 100, max: 9999 }),
  prizeDistribution: fc
    .tuple(fc.nat(45), fc.nat(20))
    .map(([second, third]) => ({ first: 100 - second - third, second, third })),
});

const READS = Object.keys(ROUTES)
  .filter((key) => /^GET \/api\/(pools|notifications|wallet$|auth\/me)/.test(key))
  .map((key) => key.slice('GET '.length));

const withoutCounts = ({ progress, behind: _behind, ...rest }) => ({
  ...rest,
  progress: Object.fromEntries(
    progress.map(({ made: _made, toPick: _toPick, ...row }) => [row.entryId, row]),
  ),
});

describe.each(MECHANICS)('%s', (_, { open, sheet, results, wrong = results, body, save }) => {
  const sheets = fc.array(sheet, { minLength: 3, maxLength: 3 });

  async function withSheets(form, picked) {
    const opened = await open({ entrants: picked.length, ...form });
    for (const [index, player] of opened.players.entries())
      await save(opened, player, picked[index]);
    return opened;
  }

  /** Each game gets a wrong result and later the right one, with the games interleaved at random. */
  const arrivals = fc.tuple(results, wrong).chain(([right, mistaken]) => {
    const twice = [...Object.keys(right), ...Object.keys(right)];
    return fc.shuffledSubarray(twice, { minLength: twice.length }).map((keys) => ({
      right,
      steps: keys.map((key, at) => ({ [key]: (keys.indexOf(key) === at ? mistaken : right)[key] })),
    }));
  });

  it('ends the same whatever order results arrive in, and pays out exactly the pot', () =>
    check(2, fc.tuple(terms, sheets, arrivals), async ([form, picked, { right, steps }]) => {
      const pools = [await withSheets(form, picked), await withSheets(form, picked)];
      const [direct, shuffled] = pools;
      // Past every lock: a week that locks while someone is wrongly out is rightly excused.
      await site.goTo(site.clock.in(DAY + 2 * HOUR));
      await direct.results(body(right));
      for (const step of steps) await shuffled.results(body(step));

      const standings = async ({ table }) =>
        (await table()).map(({ entryId: _entryId, ...row }) => row);
      expect(await standings(shuffled)).toEqual(await standings(direct));

      await site.goTo(site.clock.in(HOUR));
      const prizes = await direct.column('prize');
      expect(await standings(shuffled)).toEqual(await standings(direct));
      expect(sum(prizes)).toBe(form.entryFee * picked.length);
      // The later pool's starting balances come after both entry fees, so they see both prizes.
      expect(await shuffled.gains()).toEqual(prizes.map((sats) => 2 * sats));
    }));

  it('tells a rival, the creator and a visitor nothing when an unlocked pick changes', async () => {
    const opened = await open({ entrants: 2 });
    const { pool, creator, players } = opened;
    const [player, rival] = players;
    const viewers = [rival, creator, site.visitor()];
    const sockets = await Promise.all(viewers.map((viewer) => viewer.socket()));

    const received = (viewer, index) => {
      const people = [player.id, viewer.id ?? player.id];
      const streams = ['lobby', `pool:${pool.id}`, `members:${pool.id}`];
      const paths = READS.flatMap((path) =>
        people.map((id) =>
          path.replace(':id', pool.id).replace(':userId', id).replace(':week', pool.week),
        ),
      );
      return Promise.all([
        ...[...streams, ...people.map((id) => `user:${id}`)].map(sockets[index].subscribe),
        ...[...new Set(paths)].map(async (path) => {
          const { body: answer } = await viewer.send('GET', path);
          // The creator may know how many picks each entrant has made, and no more.
          if (viewer === creator && answer.progress) return [path, withoutCounts(answer)];
          if (viewer === creator && answer.slots) return [path, answer.slots.map(({ key }) => key)];
          return [path, answer];
        }),
      ]);
    };
    await site.sweep();
    const before = await Promise.all(viewers.map(received));

    await check(1, fc.array(sheet, { minLength: 4, maxLength: 4 }), async (changes) => {
      for (const change of changes) await save(opened, player, change);
      expect(await Promise.all(viewers.map(received))).toEqual(before);
    });

    // The creator alone hears that somebody saved, and nothing else.
    await site.runSweep('hints');
    await sockets[1].receives('progress:changed');
    const hint = { event: 'progress:changed', stream: `members:${pool.id}`, data: null };
    expect(sockets.map(({ events }) => events)).toEqual([
      [],
      sockets[1].events.map(() => hint),
      [],
    ]);
    for (const { socket } of sockets) socket.close();
  });
});

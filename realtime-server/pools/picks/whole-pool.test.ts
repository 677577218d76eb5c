import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY } from '#domain/time/display.ts';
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
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '60' } });

const splitsOf = async ({ path }, viewer) =>
  (await viewer.get(`${path}/splits`)).splits.map(({ sides }) =>
    sides.map(({ name, picks, isCorrect }) => [name, picks, isCorrect]),
  );

describe('how the pool split', () => {
  it('counts locked games alone, whoever asks, and keeps a rival guessing on the rest', async () => {
    const opened = await openPickem(site, { entrants: 3 });
    const { path, players, games, pick, results } = opened;
    await pick(players[0], { g1: 'home', g2: 'home' });
    await pick(players[1], { g1: 'home', g2: 'away' });
    await site.goTo(games[0].gameTime);
    await results({ gameResults: { g1: 'away' } });

    for (const viewer of [players[0], site.admin]) {
      expect(await splitsOf(opened, viewer)).toEqual([
        [
          ['Dallas Cowboys', 0, true],
          ['Philadelphia Eagles', 2, false],
        ],
      ]);
    }
    const grid = await players[2].get(`${path}/picks/all`);
    expect([grid.entrants.length, grid.shownSlots.length, grid.picks.length]).toEqual([3, 1, 2]);
  });

  it('keeps tiebreaker guesses out of the list of entrants until they lock', async () => {
    const { path, players, games, pick } = await openPickem(site, { tiebreakerQuestion: 'Total?' });
    await pick(players[0], { g1: 'home' }, 41);
    const guessSeenBy = async (viewer) =>
      (await viewer.get(`${path}/picks/all`)).entrants[0].tiebreakerPick;
    await site.goTo(games[0].gameTime);
    expect([await guessSeenBy(players[0]), await guessSeenBy(players[1])]).toEqual([41, null]);
    await site.goTo(games[2].gameTime);
    expect(await guessSeenBy(players[1])).toBe(41);
  });

  it('groups scores by their outcome, and series by their winner', async () => {
    const scores = await openScorePool(site, { entrants: 3 });
    const playoffs = await openPlayoffs(site, {
      entrants: 3,
      series: ['CS1', 'WS'].map((id) => seriesForm(id, site.clock.in(DAY))),
    });
    for (const [index, player] of scores.players.entries()) {
      await scores.pick(player, { g1: [index + 1, 1] });
      await playoffs.pick(player, { CS1: [index ? 'Cubs' : 'Mets', index + 4], WS: ['Mets', 7] });
    }
    await scores.results(finalScores({ g1: [0, 0] }));
    await playoffs.results(seriesResults({ CS1: ['Cubs', 7] }));

    expect(await splitsOf(scores, scores.creator)).toEqual([
      [
        ['Dallas Cowboys', 0, false],
        ['draw', 1, true],
        ['Philadelphia Eagles', 2, false],
      ],
    ]);
    expect(await splitsOf(playoffs, playoffs.creator)).toEqual([
      [
        ['Mets', 1, false],
        ['Cubs', 2, true],
      ],
    ]);
  });

  it('counts a Survivor week as its games lock, without the picks of those who are out', async () => {
    const opened = await openSurvivor(site, { entrants: 3 });
    await opened.pickAll(2, ['BUF', 'BUF', 'BUF']);
    await opened.pickAll(1, ['DAL', 'LAC', 'LAC']);
    await opened.reach(1, 'thursday');
    expect(await splitsOf(opened, opened.creator)).toEqual([[['Dallas Cowboys', 1, null]]]);

    await opened.play(1, []);
    await opened.reach(2, 'sunday');
    expect(await splitsOf(opened, opened.creator)).toEqual([
      [
        ['Los Angeles Chargers', 2, true],
        ['Dallas Cowboys', 1, false],
      ],
      [['Buffalo Bills', 2, null]],
    ]);
  });
});

describe('who has picked', () => {
  const toPick = async ({ creator, path }) =>
    (await creator.get(`${path}/progress?week=1`)).progress.map((row) => row.toPick);

  it('puts first, across pages, those with most that they can still pick', async () => {
    const { path, creator, players, games, pick } = await openPickem(site, { entrants: 3 });
    await pick(players[0], { g2: 'home', g3: 'home' });
    await pick(players[1], { g1: 'home', g2: 'home' });
    await site.goTo(games[0].gameTime);

    const first = await creator.get(`${path}/progress?limit=2`);
    const second = await creator.get(`${path}/progress?limit=2&cursor=${first.nextCursor}`);
    expect(first).toMatchObject({ playing: 3, behind: 2 });
    expect([...first.progress, ...second.progress]).toMatchObject([
      { userId: players[2].id, made: 0, wanted: 3, toPick: 2 },
      { userId: players[1].id, made: 2, wanted: 3, toPick: 1 },
      { userId: players[0].id, made: 2, wanted: 3, toPick: 0 },
    ]);
  });

  it('asks one pick a week of a survivor, with or without games', async () => {
    const [timed, gameless] = [
      await openSurvivor(site, { entrants: 3 }),
      await openSurvivor(site, { entrants: 3, games: [] }),
    ];
    for (const opened of [timed, gameless]) await opened.pickAll(1, ['DAL', 'GB']);
    await timed.reach(1, 'thursday');
    expect(await toPick(timed)).toEqual([1, 0, 0]);
    expect(await toPick(gameless)).toEqual([1, 0, 0]);
  });

  it("prompts the creator after a save, which writes neither the pool's row nor its streams", async () => {
    const { pool, creator, players, pick } = await openPickem(site, {});
    const written = () =>
      site.parts.db.reader().rows(sql`
        select xmin::text from pools where id = ${pool.id} union all
        select xmin::text from stream_counters where stream like ${`%:${pool.id}`}`);
    await site.runSweep('hints');
    const watcher = await creator.socket();
    onTestFinished(() => watcher.socket.close());
    await watcher.subscribe(`members:${pool.id}`);
    const before = await written();

    for (let round = 0; round < 5; round++)
      await pick(players[0], { g1: ['home', 'away'][round % 2] });
    await watcher.receives('progress:changed');

    expect(watcher.events.length).toBeLessThan(5);
    expect(await written()).toEqual(before);
  });
});

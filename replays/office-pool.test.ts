import { describe, expect, it } from 'vitest';
import { TestClock } from '#testing/clock.ts';
import { hasReferenceData } from '#testing/reference.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { officeCount, sheetOf, sum, weeksOf } from './oracle/office.ts';
import { seededDice } from './support/dice.ts';
import { drawHabits, drawWeek, openOffice } from './support/office.ts';
import { finalWhistle, lockOf, nflGames } from './support/seasons.ts';
import { HOUR, MINUTE } from './support/time.ts';

const TERMS = {
  name: 'The office',
  poolType: 'nfl-pickem',
  week: 'Week 1',
  confidence: true,
  entryFee: 2101,
  maxParticipants: 250,
  entriesPerUser: 3,
  entryDeadline: '2025-09-24T12:00',
  prizePlaces: [30, 20, 13, 10, 8, 6, 5, 4, 3, 1],
  weeklyPrizePercent: 35,
  weeklyTiebreaker: true,
  dropWorstWeeks: 1,
  autoPickWeeks: 3,
  weekLock: 'Sunday 13:00',
  reviewMinutes: 60,
};
const WEEKS_A_SHEET = 9;
const MISTAKEN_WEEK = 'Week 5';

/** Three friends share one sheet, perfect in these weeks, and miss the total by so much each. */
const FRIENDS_MISSES = {
  'Week 6': [null, 5, -2],
  'Week 7': [-3, null, 3],
  'Week 11': [null, null, null],
};

const ascending = (a, b) => a - b;
const reversed = (game) => ({ ...game, homeScore: game.awayScore, awayScore: game.homeScore });
const cells = ({ entryId, rank, score, prize }) =>
  `${entryId} ranks ${rank} with ${score} and was paid ${prize}`;
const winnersOf = ({ table }) => table.filter(({ prize }) => prize > 0);

describe.skipIf(!hasReferenceData)('An office pool over the 2025 NFL season', () => {
  const clock = new TestClock('2025-08-28T12:00:00Z');
  const site = siteForFile({ clock, settings: { MAX_POOL_SIZE: '250' } });
  const dice = seededDice(2025);
  const habits = new Map();
  let weeks, boss, people, office, friends, gifts;

  const read = (route = '') => boss.get(office.path + route);
  const count = () => officeCount(office.diary, office.now());

  /** Seats the next people in the queue. Each order is a number of entries, or a gift. */
  async function seat(...orders) {
    const seated = [];
    for (const order of orders) {
      const person = people[new Set(office.diary.entries.map(({ userId }) => userId)).size];
      const purchase = order === 'gift' ? { gift: gifts.pop() } : { quantity: order };
      seated.push(...(await office.join(person, purchase)));
    }
    for (const entry of seated) habits.set(entry, drawHabits(dice));
    return seated;
  }

  async function sendSheets(entries, some) {
    const shared = some.flatMap((week) =>
      drawWeek(week, dice, { foresight: FRIENDS_MISSES[week.label] ? 1 : 0.25 }),
    );
    for (const entry of entries) {
      const friend = friends.indexOf(entry);
      const guesses = {};
      for (const { label, last } of some) {
        const miss = FRIENDS_MISSES[label]?.[friend];
        if (miss) guesses[label] = last.homeScore + last.awayScore + miss;
        else if (miss !== null && dice.chance(0.8))
          guesses[label] = Math.round(dice.between(25, 65));
      }
      const picks =
        friend < 0 ? some.flatMap((week) => drawWeek(week, dice, habits.get(entry))) : shared;
      expect(await office.save(entry, picks, guesses)).toBe(200);
    }
  }

  /** The sheet starts with the week in progress, so some of it comes too late. */
  const seatLate = async (index, ...orders) =>
    sendSheets(await seat(...orders), weeks.slice(index, WEEKS_A_SHEET));

  /** Two who forgot the week remember its last game, one on each side of the weekly lock. */
  async function raceTheLock({ label, games, last, cutoff }) {
    const [inTime, tooLate] = dice.shuffled(
      office.diary.entries.filter(({ saves }) =>
        saves.every(({ picks }) => games.every(({ gameId }) => !picks.has(gameId))),
      ),
    );
    const picks = [[last.gameId, { side: 'away', confidence: games.length }]];
    await site.goTo(cutoff - MINUTE);
    expect(await office.save(inTime, picks, { [label]: 70 }), label).toBe(200);
    await site.goTo(cutoff);
    expect(await office.save(tooLate, picks, { [label]: 71 }), label).toBe(409);
  }

  const standings = async (query = '') => (await read(`/leaderboard?limit=1000${query}`)).entries;

  /** Those who joined after the week was paid are listed last in it, with nothing. */
  async function expectWeek({ label, table }) {
    const rows = await standings(`&week=${encodeURIComponent(label)}`);
    expect(rows.slice(0, table.length).map(cells), label).toEqual(table.map(cells));
    expect(rows.slice(table.length), `later entries in ${label}`).toMatchObject(
      office.diary.entries
        .slice(table.length)
        .map(({ entryId }) => ({ entryId, score: 0, prize: 0 })),
    );
  }

  async function expectSeason(when, paidOf = ({ won }) => won) {
    const rows = count().season.map((row) => ({ ...row, prize: paidOf(row) }));
    expect((await standings()).map(cells), `the season ${when}`).toEqual(rows.map(cells));
  }

  async function playWeek(week, index) {
    const { label, games, cutoff } = week;
    if (index % WEEKS_A_SHEET === 0)
      await sendSheets(office.diary.entries, weeks.slice(index, index + WEEKS_A_SHEET));
    if (label === 'Week 2') {
      await seatLate(index, 3, 'gift');
      await site.goTo(games[0].kickoff + HOUR);
      await seatLate(index, 1, 1);
    }
    await raceTheLock(week);
    if (label === 'Week 3') await seatLate(index, 3, 1);

    const early = games.filter((game) => finalWhistle([game]) < cutoff);
    await office.enterResults(early);
    await expectSeason(`in the middle of ${label}`);

    await site.goTo(finalWhistle([week.last]));
    const rest = games.filter((game) => !early.includes(game));
    await office.enterResults(
      rest.map((game) => (label === MISTAKEN_WEEK && game === week.last ? reversed(game) : game)),
    );
    const paysAt = office.now() + TERMS.reviewMinutes * MINUTE;
    // This fee arrives after the week is decided and before it is paid, so it adds to the prize.
    if (label === 'Week 2') await seatLate(index + 1, 1);
    await site.goTo(paysAt);
    await expectWeek(count().paid[index]);
    if (index < weeks.length - 1) await expectSeason(`after ${label}`);

    if (label === MISTAKEN_WEEK) {
      await site.goTo(paysAt + HOUR);
      await office.enterResults([week.last]);
      await expectSeason('after the correction');
    }
  }

  async function expectSheets() {
    for (const entry of office.diary.entries) {
      const { picks } = await entry.person.get(`${office.path}/sheet?entryId=${entry.entryId}`);
      const line = (gameId, team, { confidence, automatic = false }) =>
        [gameId, team, confidence, automatic].join(' ');
      expect(picks.map((pick) => line(pick.gameId, pick.pick, pick)).toSorted()).toEqual(
        [...sheetOf(entry, office.diary)]
          .map(([id, pick]) => line(id, office.games.get(id)[`${pick.side}Team`], pick))
          .toSorted(),
      );
    }
  }

  async function expectMoney({ pot, paid, season, seasonPrize }) {
    const { pool } = await read();
    expect(pool).toMatchObject({ status: 'completed', prizePool: pot, seasonPrize });
    expect(pool.weeklyPrizes).toMatchObject(
      paid.map(({ label, sats }) => ({ week: label, status: 'paid', sats })),
    );

    const balances = await Promise.all(people.map((person) => person.balance()));
    const rowsOf = ({ id }) => season.filter(({ userId }) => userId === id);
    expect(balances).toEqual(
      people.map((person) => sum(rowsOf(person).map(({ prize, won }) => prize + won))),
    );
    expect(sum(balances)).toBe(pot);
    expect(await boss.balance(), 'the gift that nobody claimed').toBe(TERMS.entryFee);

    const { totals, lines } = await read('/money?limit=1000');
    expect(totals).toMatchObject({ entries: pot, prizes: pot, refunds: 0, held: 0 });
    const prizes = [...paid.flatMap(winnersOf), ...winnersOf({ table: season })];
    expect(
      lines.flatMap(({ kind, amount }) => (kind === 'prize' ? [-amount] : [])).toSorted(ascending),
    ).toEqual(prizes.map(({ prize }) => prize).toSorted(ascending));
    expect(await site.admin.get('/api/admin/ledger')).toMatchObject({
      balanced: true,
      pots: 0,
      userBalances: pot + TERMS.entryFee,
    });
  }

  /** Agreement proves little unless the seeded season really holds the hard cases. */
  function expectHardCases({ paid, season }) {
    const { diary } = office;
    const weekOf = (weeksPaid, name) => weeksPaid.find(({ label }) => label === name);
    const idsOf = (rows) => rows.map(({ entryId }) => entryId);
    const winners = (name) => winnersOf(weekOf(paid, name));

    expect(paid.slice(0, 4).map(({ table }) => table.length)).toEqual([189, 196, 200, 200]);
    expect(idsOf(winners('Week 6'))).toEqual(idsOf([friends[2]]));
    expect(idsOf(winners('Week 7'))).toEqual(idsOf([friends[0], friends[2]]));
    expect(idsOf(winners('Week 11'))).toEqual(idsOf(friends));
    expect(winners('Week 11').map(({ prize }) => prize)).toEqual([2724, 2723, 2723]);

    const results = diary.results.map(({ at, games }) => ({
      at,
      games: games.map(({ gameId }) => office.games.get(gameId)),
    }));
    const withoutMistake = officeCount({ ...diary, results }, office.now()).paid;
    expect(idsOf(winnersOf(weekOf(withoutMistake, MISTAKEN_WEEK)))).not.toEqual(
      idsOf(winners(MISTAKEN_WEEK)),
    );

    const placed = winnersOf({ table: season });
    expect(new Set(placed.map(({ rank }) => rank)).size).toBeLessThan(placed.length);
    expect(placed.some(({ dropped }) => dropped > 0)).toBe(true);

    const sheets = diary.entries.map((entry) => sheetOf(entry, diary));
    const ranOut = sheets.filter((sheet) =>
      weeks.at(-1).games.every(({ gameId }) => !sheet.has(gameId)),
    );
    expect(ranOut.length).toBeGreaterThan(0);
    const filledGap = (sheet, { games }) => {
      const automatic = games
        .map(({ gameId }) => sheet.get(gameId))
        .filter((one) => one?.automatic);
      return automatic.length === 1 && automatic[0].confidence > 1;
    };
    expect(sheets.some((sheet) => weeks.some((week) => filledGap(sheet, week)))).toBe(true);
  }

  it('ranks and pays 200 entries as the rules say', { timeout: 5 * MINUTE }, async () => {
    const games = nflGames(2025).map((game) => ({ ...game, deadline: lockOf(game) }));
    weeks = weeksOf(games, TERMS);
    [boss, ...people] = await site.players(121);
    office = await openOffice(site, boss, TERMS, weeks);
    gifts = await office.buyGifts(6);
    friends = await seat(1, 1, 'gift');
    await seat(
      ...dice.shuffled([...Array(38).fill(3), ...Array(69).fill(1), ...Array(3).fill('gift')]),
    );

    for (const [index, week] of weeks.entries()) await playWeek(week, index);

    const final = count();
    await expectSeason('at the end', ({ prize, won }) => prize + won);
    for (const week of final.paid) await expectWeek(week);
    await expectSheets();
    await expectMoney(final);
    expectHardCases(final);
  });
});

import { beforeAll, expect, vi } from 'vitest';
import { TestClock } from '#testing/clock.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { DAY, MINUTE, iso } from './time.ts';

const ENTRANTS = 50;

// A session lapses after 90 idle days, and signing in again is slow by design.
const LONGEST_ABSENCE = 80 * DAY;

const balancesOf = (players) => Promise.all(players.map((player) => player.balance()));

/** A site and 50 players for a whole file, whose replays run in date order. */
export function leagueForFile() {
  // A season is hundreds of requests, which outlast the usual limit on a busy machine.
  vi.setConfig({ testTimeout: 5 * MINUTE });
  const clock = new TestClock('2024-08-01T12:00:00Z');
  const site = siteForFile({ clock });
  const now = () => clock.now().getTime();
  let creator, players;
  let lastVisit = now();

  beforeAll(async () => {
    [creator, ...players] = await site.players(ENTRANTS + 1);
  });

  async function goTo(instant) {
    if (instant < now()) throw new Error(`${iso(instant)} is in the past`);
    while (instant > lastVisit + LONGEST_ABSENCE) {
      lastVisit += LONGEST_ABSENCE;
      clock.set(lastVisit);
      await balancesOf([site.admin, creator, ...players]);
    }
    await site.goTo(instant);
  }

  async function create(route, form) {
    const { pool } = await creator.post(route, {
      ...form,
      creatorId: creator.id,
      maxParticipants: ENTRANTS,
    });
    const path = `/api/pools/${pool.id}`;
    const opening = await balancesOf(players);
    const current = async () => (await creator.get(path)).pool;
    const leaderboard = async () => (await creator.get(`${path}/leaderboard`)).entries;

    async function expectStandings(table, when) {
      const entries = await leaderboard();
      expect(
        entries.map((row) => [
          row.userId,
          row.rank,
          row.score,
          row.eliminatedWeek,
          row.projectedPrize,
        ]),
        `user, rank, score, week out and prize ${when}`,
      ).toEqual(
        table.map((row) => [
          row.userId,
          row.rank,
          row.score,
          row.eliminatedWeek ?? null,
          row.prize,
        ]),
      );
      return entries;
    }

    return {
      id: pool.id,
      path,
      creator,
      current,
      results: (action, body) => site.admin.post(`/api/admin/pools/${pool.id}/${action}`, body),

      /** Everyone pays an invoice, a minute apart. Answers with the players in join order. */
      async fill(dice) {
        const queue = dice.shuffled(players);
        for (const player of queue) {
          clock.set(now() + MINUTE);
          await player.enter(pool);
        }
        return queue;
      },

      async expectInPlay(table, when) {
        const entries = await expectStandings(table, when);
        expect(
          entries.filter(({ prize }) => prize > 0),
          `prizes paid ${when}`,
        ).toEqual([]);
      },

      async expectPaid(table, pot) {
        const entries = await expectStandings(table, 'at the end');
        const prizes = table.map(({ prize }) => prize);
        expect(prizes.reduce((total, prize) => total + prize)).toBe(pot);
        expect(entries.map(({ prize }) => prize)).toEqual(prizes);
        expect(await current()).toMatchObject({
          status: 'completed',
          currentParticipants: ENTRANTS,
          prizePool: pot,
          winnerId: table[0].userId,
        });
        const prizeOf = ({ id }) => table.find(({ userId }) => userId === id).prize;
        expect(await balancesOf(players)).toEqual(
          players.map((player, index) => opening[index] + prizeOf(player)),
        );
      },
    };
  }

  return { goTo, create };
}

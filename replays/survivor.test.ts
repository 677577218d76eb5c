import { describe, expect, it } from 'vitest';
import { hasReferenceData } from '#testing/reference.ts';
import { SurvivorBook, resultFor } from './oracle/survivor.ts';
import { seededDice } from './support/dice.ts';
import { leagueForFile } from './support/league.ts';
import { finalWhistle, gameForm, nflGames, runsOf, sittingsOf } from './support/seasons.ts';
import { DAY } from './support/time.ts';

const TERMS = {
  entryFee: 1003,
  prizeDistribution: { first: 60, second: 25, third: 15 },
  rebuyEnabled: true,
  rebuyDeadlineWeek: 10,
  lastWeek: 18,
};
const WEEKS_A_BATCH = 9;
const WEEKLY_PICKERS = 3;

const teamResults = (games) =>
  games.flatMap((game) =>
    [game.awayTeam, game.homeTeam].map((team) => [team, resultFor(team, game)]),
  );

/** The entrants' side of one replay. Whatever they do is also written in the book. */
class Field {
  seen = new Set();
  plannedTo = new Map();

  constructor(pool, players, dice, foresight) {
    Object.assign(this, { pool, dice, foresight });
    this.book = new SurvivorBook(
      players.map(({ id }) => id),
      TERMS,
    );
    this.players = new Map(players.map((player) => [player.id, player]));
  }

  chooseTeam({ picks }, week) {
    const spent = new Set(picks.values());
    const open = teamResults(week).filter(([team]) => !spent.has(team));
    const having = (wanted) => open.filter(([, result]) => result === wanted);
    if (having('tie').length > 0 && this.dice.chance(0.15))
      return this.dice.oneOf(having('tie'))[0];
    const peeks = having('win').length > 0 && this.dice.chance(this.foresight);
    return this.dice.oneOf(peeks ? having('win') : open)[0];
  }

  sendPick({ userId }, week, pick) {
    const body = { userId, week: `Week ${week}`, pick, pickType: 'team' };
    return this.players.get(userId).send('POST', `${this.pool.path}/picks`, body);
  }

  /** Chooses for the weeks that an entrant has yet to think about, and now and then forgets one. */
  plan(entrant, weeks) {
    const fresh = weeks.filter(([{ week }]) => week > (this.plannedTo.get(entrant) ?? 0));
    return fresh.flatMap((games) => {
      const [{ week }] = games;
      this.plannedTo.set(entrant, week);
      if (this.dice.chance(0.03)) return [];
      entrant.picks.set(week, this.chooseTeam(entrant, games));
      return { week, pick: entrant.picks.get(week) };
    });
  }

  async pickOneWeek(entrant, games) {
    for (const { week, pick } of this.plan(entrant, [games])) {
      const { status, body } = await this.sendPick(entrant, week, pick);
      expect(status, body.message).toBe(200);
      if (!this.dice.chance(0.2)) return;
      entrant.picks.set(week, this.chooseTeam(entrant, games));
      const player = this.players.get(entrant.userId);
      await player.put(`${this.pool.path}/picks/${body.pick.id}`, {
        pick: entrant.picks.get(week),
      });
      this.seen.add('a changed pick');
    }
  }

  async pickAhead(entrant, weeks) {
    if (this.plannedTo.get(entrant) >= weeks[0][0].week) return;
    const picks = this.plan(entrant, weeks.slice(0, WEEKS_A_BATCH));
    if (picks.length > 0)
      await this.players.get(entrant.userId).put(`${this.pool.path}/sheet`, { picks });
  }

  /** The specification's route takes one week a request, so only a few use it. */
  async pick(weeksLeft) {
    for (const [index, entrant] of this.book.alive.entries()) {
      if (index < WEEKLY_PICKERS) await this.pickOneWeek(entrant, weeksLeft[0]);
      else await this.pickAhead(entrant, weeksLeft);
    }
  }

  async rebuy(entrant) {
    const { pool, book, dice, seen } = this;
    const player = this.players.get(entrant.userId);
    const losingTeam = entrant.picks.get(entrant.out.week);
    if (entrant.picks.has(book.week)) seen.add('a pick made ahead, discarded by a rebuy');

    if (dice.chance(0.5)) {
      await player.pay(await player.invoice(pool, 'rebuy'));
      seen.add('a rebuy by invoice');
    } else {
      await player.deposit(TERMS.entryFee);
      await player.post(`${pool.path}/rebuy`, { userId: player.id });
      seen.add('a rebuy from the balance');
    }
    book.rebuy(entrant);
    this.plannedTo.delete(entrant);
    if (!losingTeam || seen.has('a played team still spent after a rebuy')) return;
    const { body } = await this.sendPick(entrant, book.week, losingTeam);
    if (/already used/.test(body.message)) seen.add('a played team still spent after a rebuy');
    expect(body.success).toBe(false);
  }

  /** Asks for those out a week earlier too, whose chance has just passed. */
  async offerRebuys(week) {
    const { pool, book, dice, seen } = this;
    for (const entrant of book.entrants.filter(({ out }) => out?.week >= week - 1)) {
      const { userId, out, rebuyUsed } = entrant;
      const { canRebuy } = await this.players
        .get(userId)
        .get(`${pool.path}/rebuy-status/${userId}`);
      expect(canRebuy, `a rebuy for week ${out.week}, after ${week}`).toBe(book.canRebuy(entrant));

      seen.add(`out by ${out.cause}`);
      if (rebuyUsed) seen.add('out twice');
      else if (out.week > TERMS.rebuyDeadlineWeek) seen.add('out too late for a rebuy');
      else if (out.week < week) seen.add('a rebuy left to lapse');
      if (canRebuy && dice.chance(0.7)) await this.rebuy(entrant);
    }
  }
}

const EVERY_SEASON = [
  'a changed pick',
  'a pick made ahead, discarded by a rebuy',
  'a played team still spent after a rebuy',
  'a rebuy by invoice',
  'a rebuy from the balance',
  'a rebuy left to lapse',
  'out by loss',
  'out by no pick',
  'out too late for a rebuy',
  'out twice',
];

describe.skipIf(!hasReferenceData)('NFL Survivor over a real season', () => {
  const league = leagueForFile();

  // The seeds are chosen so that every case comes up.
  async function replay(season, { seed, foresight }) {
    const dice = seededDice(seed);
    const games = nflGames(season);
    const weeks = runsOf(games, ({ week }) => week);

    await league.goTo(games[0].kickoff - 7 * DAY);
    const pool = await league.create('/api/pools', {
      ...TERMS,
      name: `Survivor ${season}`,
      poolType: 'survivor',
      week: 'Week 1',
      games: games.map(gameForm),
    });
    const field = new Field(pool, await pool.fill(dice), dice, foresight);
    const { book } = field;

    for (const [index, week] of weeks.entries()) {
      await field.pick(weeks.slice(index));

      for (const sitting of sittingsOf(week)) {
        const { label, date } = sitting.at(-1);
        await league.goTo(finalWhistle(sitting));
        await pool.results('process-results', {
          week: label,
          results: Object.fromEntries(teamResults(sitting)),
        });
        book.record(
          sitting,
          week.filter((game) => game.date > date),
        );
        if (book.over) {
          await pool.expectPaid(book.table(), book.pot);
          return { table: book.table(), lastWeek: index + 1, seen: field.seen };
        }
        await pool.expectInPlay(book.table(), `after ${date}`);
      }

      await field.offerRebuys(index + 1);
      await pool.expectInPlay(book.table(), `after the rebuys of week ${index + 1}`);
    }
    throw new Error('The season ended with the pool still in play');
  }

  it('ends 2024 early with one survivor, and the last ones out share the other prizes', async () => {
    const { table, lastWeek, seen } = await replay(2024, { seed: 27, foresight: 0.55 });

    expect(seen).toEqual(new Set(EVERY_SEASON));
    expect(lastWeek).toBeGreaterThan(12);
    expect(lastWeek).toBeLessThan(18);
    expect(table.slice(0, 3)).toMatchObject([
      { rank: 1, eliminatedWeek: null },
      { rank: 2, eliminatedWeek: lastWeek },
      { rank: 2, eliminatedWeek: lastWeek },
    ]);
  });

  it('puts out those who picked the tie of 2025, and all who outlast week 18 share', async () => {
    const { table, lastWeek, seen } = await replay(2025, { seed: 4, foresight: 0.8 });

    expect(seen).toEqual(new Set([...EVERY_SEASON, 'out by tie']));
    expect(lastWeek).toBe(18);
    const survivors = table.filter(({ rank }) => rank === 1);
    expect(survivors.length).toBeGreaterThan(3);
    // A rebuy costs score but not money; only the leftover sats tell the shares apart.
    expect(new Set(survivors.map(({ score }) => score)).size).toBeGreaterThan(1);
    expect(survivors[0].prize - survivors.at(-1).prize).toBe(1);
  });
});

import { expect } from 'vitest';
import { sum } from '../oracle/office.ts';
import { bracketScore, bracketTable, endingsOf, playOut } from '../oracle/postseason.ts';
import { outcomeOf } from '../oracle/table.ts';
import { MINUTE } from './time.ts';

const ascending = (a, b) => a - b;

const winnerOf = (game) => game[`${outcomeOf(game)}Team`];

/** The real bracket, each call with its `game`. It fails if a pair of the draw never met. */
export function realBracket(draw, games) {
  const between = (pair) =>
    games.find((game) => pair.every(({ team }) => [game.homeTeam, game.awayTeam].includes(team)));
  return playOut(draw, (pair) => pair.find(({ team }) => team === winnerOf(between(pair)))).map(
    (call) => ({ ...call, game: between([call.winner, call.loser]) }),
  );
}

/** Everyone pays an invoice, a minute apart, and `entrants` is in that order. */
export async function openPool(site, creator, players, form) {
  const { pool } = await creator.post('/api/pools', { maxParticipants: players.length, ...form });
  const path = `/api/pools/${pool.id}`;
  const pot = players.length * form.entryFee;
  for (const player of players) {
    site.clock.set(site.clock.in(MINUTE));
    await player.enter(pool);
  }
  const current = async () => (await creator.get(path)).pool;

  /** A row's `prize` is what its place is worth, and `paidOf` gives what it has been paid. */
  async function expectTable(table, when, paidOf = () => 0, query = '') {
    const { entries } = await creator.get(`${path}/leaderboard${query}`);
    const line = ({ userId, rank, score }, worth, paid) =>
      `${userId} ranks ${rank} with ${score}, worth ${worth}, and was paid ${paid}`;
    expect(
      entries.map((row) => line(row, row.projectedPrize, row.prize)),
      `${form.name} ${when}`,
    ).toEqual(table.map((row) => line(row, row.prize, paidOf(row))));
    return entries;
  }

  /** Answers with the rows that won something. */
  async function expectPaid(...tables) {
    const winners = tables.flat().filter(({ prize }) => prize > 0);
    const prizes = winners.map(({ prize }) => prize).toSorted(ascending);
    expect(sum(prizes)).toBe(pot);
    expect(await current()).toMatchObject({
      status: 'completed',
      prizePool: pot,
      winnerId: tables[0][0].userId,
      waitingFor: [],
    });
    const { totals, lines } = await creator.get(`${path}/money?limit=1000`);
    expect(totals).toMatchObject({ entries: pot, prizes: pot, refunds: 0, held: 0 });
    expect(
      lines.flatMap(({ kind, amount }) => (kind === 'prize' ? [-amount] : [])).toSorted(ascending),
    ).toEqual(prizes);
    return winners;
  }

  const entrants = players.map((player) => ({ player, userId: player.id, picks: new Map() }));
  return { path, entrants, current, expectTable, expectPaid };
}

/** The site must hold nothing for anyone but these prizes, even after another sweep. */
export async function expectBooks(site, players, winners) {
  await site.sweep();
  const prizesOf = (rows) => sum(rows.map(({ prize }) => prize));
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual(
    players.map(({ id }) => prizesOf(winners.filter(({ userId }) => userId === id))),
  );
  expect(await site.admin.get('/api/admin/ledger')).toMatchObject({
    balanced: true,
    pots: 0,
    userBalances: prizesOf(winners),
  });
}

/**
 * Some sheets are unfinished, and one is empty. The first four are perfect, so that the tiebreaker
 * decides money: one makes no guess, two miss by as much either way, and one is nearest.
 */
async function fillBrackets({ path, entrants }, { draw, real, dice, total }) {
  for (const [at, entrant] of entrants.entries()) {
    const foresight = at < 4 ? 1 : dice.between(0, 0.5);
    const whole = playOut(draw, (pair, round) => {
      const right = real.find((call) => call.round === round && pair.includes(call.winner));
      return right && dice.chance(foresight) ? right.winner : dice.oneOf(pair);
    });
    const length = at < 4 || dice.chance(0.85) ? whole.length : dice.between(1, whole.length);
    entrant.sheet = at === entrants.length - 1 ? [] : whole.slice(0, length);
    if (entrant.sheet.length === 0) continue;
    entrant.guess =
      at < 4 ? [undefined, total + 4, total - 4, total - 1][at] : Math.round(dice.between(30, 70));
    await entrant.player.put(`${path}/sheet`, {
      picks: entrant.sheet.map(({ gameId, winner }) => ({ gameId, team: winner.team })),
      tiebreakerPick: entrant.guess,
    });
  }
}

export async function openBracket(site, creator, players, form, { draw, real, dice }) {
  const pool = await openPool(site, creator, players, form);
  const total = real.at(-1).game.homeScore + real.at(-1).game.awayScore;
  await fillBrackets(pool, { draw, real, dice, total });

  /**
   * The real ending is among those tried, so no `maxScore` is ever below the final score.
   */
  async function expectAfter(played, when) {
    // A pool that follows the site's field has the final's total at once, and so is paid.
    const paid = Boolean(form.tournament) && played.length === real.length;
    const table = bracketTable(pool.entrants, played, form, paid ? total : undefined);
    const rows = await pool.expectTable(table, when, ({ prize }) => (paid ? prize : 0));
    const endings = endingsOf(draw, played);
    for (const { userId, sheet } of pool.entrants.filter((entrant) => entrant.sheet.length > 0)) {
      const best = Math.max(...endings.map((ending) => bracketScore(sheet, ending, form)));
      const { maxScore } = rows.find((row) => row.userId === userId);
      const label = `the most possible in ${form.name} ${when}`;
      expect(maxScore, label).toBe(best);
    }
  }

  async function breakTie() {
    if (!form.tournament) await answerByHand();
    const table = bracketTable(pool.entrants, real, form, total);
    await pool.expectTable(table, 'at the end', ({ prize }) => prize);
    return pool.expectPaid(table);
  }

  async function answerByHand() {
    expect(await pool.current()).toMatchObject({
      awaitingTiebreaker: true,
      winnerId: null,
      waitingFor: [{ need: 'tiebreaker', by: 'administrator' }],
    });
    await site.admin.post(`${pool.path}/results`, { tiebreakerAnswer: total });
  }

  return { ...pool, expectAfter, breakTie };
}

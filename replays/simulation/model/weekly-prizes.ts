import { payPlaces, sum } from './shares.ts';
import { scoreIn } from './standings.ts';

/** Each week's prize is open, then in review, and then paid or unwon. */
export class WeeklyPrizes {
  constructor(pool) {
    this.pool = pool;
    this.all = (pool.weeklyPercent ? pool.weeks : []).map((week) => ({ week, status: 'open' }));
  }

  that(status) {
    return this.all.filter((prize) => prize.status === status);
  }

  /** What a week would pay now. Weeks already paid still count among the receipts. */
  get worth() {
    const { books, pot, weeklyPercent } = this.pool;
    const receipts = books.balance(pot) + sum(this.that('paid').map(({ sats }) => sats));
    return Number(BigInt(receipts * weeklyPercent) / BigInt(100 * this.all.length));
  }

  resultChanged(week, paysAt) {
    const { books } = this.pool;
    const prize = this.all.find((each) => each.week === week);
    if (!prize) return;
    if (prize.status === 'paid') return books.note('correction after a paid week');
    const decided = this.pool.gamesOf(week).every(({ result }) => result);
    if (prize.status === 'review')
      books.note(decided ? "correction during a week's review" : 'week taken out of review');
    Object.assign(prize, { status: decided ? 'review' : 'open', paysAt });
  }

  payThoseDueBy(instant) {
    for (const prize of this.that('review')) if (prize.paysAt <= instant) this.pay(prize);
  }

  pay(prize) {
    const { books, entrants, pot, weeklyTiebreaker } = this.pool;
    const games = this.pool.gamesOf(prize.week);
    const total = weeklyTiebreaker && games.at(-1).score ? sum(games.at(-1).score) : undefined;
    const rows = entrants.map((entrant) => {
      const guess = entrant.guesses.get(prize.week);
      const miss = total === undefined || guess === undefined ? Infinity : Math.abs(guess - total);
      return { entrant, score: scoreIn(games, entrant), miss };
    });
    if (rows.every(({ score }) => score === 0)) {
      Object.assign(prize, { status: 'unwon', wasUnwon: true });
      if (rows.length > 0) books.note('nobody scored in a week');
      return;
    }

    const sats = this.worth;
    const table = payPlaces(rows, sats, [100], ({ score, miss }) => [-score, miss]);
    for (const row of table) {
      books.move(pot, row.entrant.account, row.prize);
      row.entrant.won += row.prize;
    }
    books.note('weekly prize paid');
    if (table[1]?.rank === 1) books.note('weekly prize shared');
    else if (table[1]?.score === table[0].score) books.note('week won on the tiebreaker');
    if (prize.wasUnwon) books.note('unwon week paid after a correction');
    if (this.that('paid').some((earlier) => earlier.sats < sats))
      books.note("late joiner raised a later week's prize");
    Object.assign(prize, { status: 'paid', sats });
  }
}

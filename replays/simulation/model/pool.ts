import { DAY, MINUTE } from '../../support/time.ts';
import { playPickem, playSurvivor } from './standings.ts';

export const CREATION_FEE = 1000;
export const REVIEW_MINUTES = 60;

/** One pool on paper: what it sells, when it ends, and who then gets its pot. */
export class PaperPool {
  entrants = [];
  funded = false;
  settlesAt = null;
  ended = null;

  constructor(books, terms) {
    Object.assign(this, terms, { books });
  }

  get pot() {
    return `pot:${this.id}`;
  }

  get status() {
    if (this.ended) return this.ended;
    if (!this.funded) return 'awaiting_funding';
    if (this.settlesAt) return 'settling';
    return this.entrants.length < this.seats ? 'active' : 'full';
  }

  get inPlay() {
    return ['active', 'full'].includes(this.status);
  }

  get begun() {
    return this.hasLocked(1);
  }

  hasLocked(week) {
    return this.games.some((game) => game.week === week && game.locksAt <= this.books.now);
  }

  play() {
    return this.survivor ? playSurvivor(this) : playPickem(this);
  }

  entrant(account) {
    return this.entrants.find((entrant) => entrant.account === account);
  }

  mayRebuy({ entrant, out }) {
    if (!out || entrant.rebuyWeek || out > this.rebuyDeadlineWeek) return false;
    return entrant.heldUntil > this.books.now || (out < this.lastWeek && !this.hasLocked(out + 1));
  }

  rowOf(account) {
    return this.play().rows.find(({ entrant }) => entrant.account === account);
  }

  /** Undefined when it is not for sale to them. */
  price(type, account) {
    if (type === 'pool_funding') {
      const open = this.status === 'awaiting_funding' && !this.begun;
      return open ? CREATION_FEE + this.sponsored : undefined;
    }
    const row = this.rowOf(account);
    const open =
      type === 'rebuy'
        ? this.inPlay && row && this.mayRebuy(row)
        : this.status === 'active' && !this.begun && !row;
    return open ? this.entryFee : undefined;
  }

  owns(type, account) {
    if (type === 'pool_funding') return this.funded && this.ended !== 'cancelled';
    const row = this.rowOf(account);
    return Boolean(type === 'rebuy' ? row?.entrant.rebuyWeek && !row.out : row);
  }

  buy(type, account) {
    const { books } = this;
    if (type === 'pool_funding') {
      books.move(account, 'operator', CREATION_FEE);
      books.move(account, this.pot, this.sponsored);
      this.funded = true;
      return;
    }
    books.move(account, this.pot, this.entryFee);
    if (type === 'entry_fee') {
      this.entrants.push({ account, picks: new Map(), rebuyWeek: null });
      return;
    }
    const { entrant, out } = this.rowOf(account);
    entrant.rebuyWeek = out;
    const takenBack = entrant.heldUntil > books.now;
    for (const week of entrant.picks.keys())
      if (week > out && !takenBack) entrant.picks.delete(week);
    this.review();
  }

  record(results) {
    if (results.every(([game, result]) => game.result === result)) return;
    for (const [game, result] of results) game.result = result;
    if (this.settlesAt) this.books.note('result changed under review');
    this.settlesAt = null;
    this.review();
  }

  passTime(before) {
    if (!this.funded) return;
    const { now } = this.books;
    const times = [...this.games.map((g) => g.locksAt), ...this.entrants.map((e) => e.heldUntil)];
    if (times.some((time) => time > before && time <= now)) this.review();
    if (!this.settlesAt || this.settlesAt > now) return;
    this.books.note(`${this.survivor ? 'Survivor' : "Pick 'Em"} paid after review`);
    this.payOut();
  }

  review() {
    const { books } = this;
    // Whoever goes out again in the week of a refunded rebuy has a day to take it back.
    for (const { entrant, out } of this.play().rows.filter((row) => row.out !== row.entrant.out)) {
      entrant.heldUntil = out && out === entrant.refundedWeek ? books.now + DAY : null;
      entrant.out = out;
    }
    const { rows, over } = this.play();
    for (const { entrant } of rows.filter((row) => row.entrant.rebuyWeek && !row.rebought)) {
      Object.assign(entrant, { refundedWeek: entrant.rebuyWeek, rebuyWeek: null });
      books.move(this.pot, entrant.account, this.entryFee);
      books.note('needless rebuy refunded');
    }
    this.settlesAt = over ? (this.settlesAt ?? books.now + REVIEW_MINUTES * MINUTE) : null;
  }

  payOut() {
    const { books } = this;
    if (this.entrants.length === 0) return this.refund('completed');
    const table = this.play().prizes(books.balance(this.pot));
    for (const { entrant, prize } of table) books.move(this.pot, entrant.account, prize);
    if (table[1]?.rank === 1) books.note('first place shared');
    if (this.sponsored) books.note('sponsored prize won');
    this.ended = 'completed';
  }

  refund(ended) {
    const { books } = this;
    for (const { account, rebuyWeek } of this.entrants)
      books.move(this.pot, account, this.entryFee * (rebuyWeek ? 2 : 1));
    if (this.funded) books.move(this.pot, this.creator, this.sponsored);
    this.ended = ended;
  }
}

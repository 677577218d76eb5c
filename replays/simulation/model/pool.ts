import { DAY, MINUTE } from '../../support/time.ts';
import { autoPick } from './auto-pick.ts';
import { Gifts } from './gifts.ts';
import { inProportion } from './shares.ts';
import { playPickem, playSurvivor } from './standings.ts';
import { WeeklyPrizes } from './weekly-prizes.ts';

export const REVIEW_MINUTES = 60;

/** One pool on paper: who is in it, when it ends, and who then gets its pot. */
export class PaperPool {
  entrants = [];
  funded = false;
  settlesAt = null;
  ended = null;

  /** The games in `terms` are in order of kickoff, and then of id. */
  constructor(books, terms) {
    Object.assign(this, terms, { books });
    this.weeks = [...new Set(this.games.map(({ week }) => week))];
    this.gifts = new Gifts(this);
    this.weekly = new WeeklyPrizes(this);
  }

  get pot() {
    return `pot:${this.id}`;
  }

  get status() {
    if (this.ended) return this.ended;
    if (!this.funded) return 'awaiting_funding';
    if (this.settlesAt) return 'settling';
    return this.seatsLeft > 0 ? 'active' : 'full';
  }

  get inPlay() {
    return ['active', 'full'].includes(this.status);
  }

  get begun() {
    return this.hasLocked(1);
  }

  get joiningClosed() {
    return this.entryDeadline ? this.entryDeadline <= this.books.now : this.begun;
  }

  get takesEntries() {
    return this.status === 'active' && !this.joiningClosed;
  }

  get seatsLeft() {
    return this.seats - this.entrants.length;
  }

  get reviewEnds() {
    return this.books.now + REVIEW_MINUTES * MINUTE;
  }

  gamesOf(week) {
    return this.games.filter((game) => game.week === week);
  }

  hasLocked(week) {
    return this.gamesOf(week).some(({ locksAt }) => locksAt <= this.books.now);
  }

  play() {
    return this.survivor ? playSurvivor(this) : playPickem(this);
  }

  entriesOf(account) {
    return this.entrants.filter((entrant) => entrant.account === account);
  }

  roomFor(account) {
    if (!this.takesEntries) return 0;
    return Math.min(this.seatsLeft, this.entriesPerUser - this.entriesOf(account).length);
  }

  seat(account, payer) {
    const sheet = { picks: new Map(), guesses: new Map(), autoWeeks: new Set() };
    this.entrants.push({ account, payer, ...sheet, rebuyWeek: null, won: 0 });
    return this.entrants.at(-1);
  }

  unseat(entrant) {
    this.entrants = this.entrants.filter((other) => other !== entrant);
    this.books.move(this.pot, entrant.payer, this.entryFee);
    if (entrant.payer !== entrant.account) this.books.note('giver refunded on leaving');
  }

  mayRebuy({ entrant, out }) {
    if (!out || entrant.rebuyWeek || out > this.rebuyDeadlineWeek) return false;
    return entrant.heldUntil > this.books.now || (out < this.lastWeek && !this.hasLocked(out + 1));
  }

  rebuy({ entrant, out }) {
    const { books } = this;
    books.move(entrant.account, this.pot, this.entryFee);
    entrant.rebuyWeek = out;
    const takenBack = entrant.heldUntil > books.now;
    for (const week of entrant.picks.keys())
      if (week > out && !takenBack) entrant.picks.delete(week);
    if (this.lives > 1) books.note('rebuy after several lives');
    this.review();
  }

  /** Each result is `{ game, result }`, with a `score` of home and away if one was sent. */
  record(results) {
    const changes = results.filter(
      ({ game, result, score }) => game.result !== result || String(game.score) !== String(score),
    );
    if (changes.length === 0) return;
    for (const { game, result, score } of changes) Object.assign(game, { result, score });
    for (const week of new Set(changes.map(({ game }) => game.week)))
      this.weekly.resultChanged(week, this.reviewEnds);
    if (this.settlesAt) this.books.note('result changed under review');
    this.settlesAt = null;
    this.review();
  }

  passTime(before) {
    if (!this.funded) return;
    const { now } = this.books;
    const justPassed = (time) => time > before && time <= now;
    const locked = this.games.filter(({ locksAt }) => justPassed(locksAt));
    autoPick(this, locked);
    if (this.joiningClosed) this.gifts.giveAllBack('joining closed');
    if (locked.length > 0 || this.entrants.some((e) => justPassed(e.heldUntil))) this.review();
    this.weekly.payThoseDueBy(now);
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
    this.settlesAt = over ? (this.settlesAt ?? this.reviewEnds) : null;
    if (over) this.gifts.giveAllBack('play was over');
  }

  payOut() {
    const { books } = this;
    this.weekly.payThoseDueBy(Infinity);
    if (this.entrants.length === 0) return this.refund('completed');
    const pot = books.balance(this.pot);
    this.finalTable = this.play().prizes(pot);
    for (const { entrant, prize } of this.finalTable) {
      books.move(this.pot, entrant.account, prize);
      entrant.won += prize;
    }
    this.noteHowItWasWon(pot);
    this.end('completed');
  }

  noteHowItWasWon(pot) {
    const { books, finalTable: table, places } = this;
    if (table[1]?.rank === 1) books.note('first place shared');
    if (this.sponsored) books.note('sponsored prize won');
    if (this.free) books.note('free pool played out');
    if (pot === 0) return;
    if (places.length > 3 && table.length > 3) books.note('more than three places paid');
    if (places.length > table.length && table.length > 1) books.note('places scaled');
    if (table.some((row) => row.lives < this.lives && !row.out && !row.rebought && row.prize > 0))
      books.note('prize won on a spare life');
    if (!this.dropWorstWeeks) return;
    const undropped = playPickem(this, 0).prizes(pot);
    const prizeOf = (entrant) => undropped.find((row) => row.entrant === entrant).prize;
    if (table.some(({ entrant, prize }) => prize !== prizeOf(entrant)))
      books.note('dropped weeks changed a prize');
  }

  /** Unless a week has been paid, each part's proportion of the pot is just what it paid in. */
  refund(ended) {
    const { books, entryFee } = this;
    const parts = this.entrants.flatMap(({ account, payer, rebuyWeek }) => [
      { to: payer, paid: entryFee },
      { to: account, paid: rebuyWeek ? entryFee : 0 },
    ]);
    parts.push({ to: this.creator, paid: this.funded ? this.sponsored : 0 });
    const paidIn = parts.map(({ paid }) => paid);
    for (const [index, sats] of inProportion(books.balance(this.pot), paidIn).entries())
      books.move(this.pot, parts[index].to, sats);
    if (this.entrants.some(({ account, payer }) => account !== payer))
      books.note('giver refunded on cancelling');
    if (this.weekly.that('paid').length > 0) books.note('cancelled after a paid week');
    this.end(ended);
  }

  end(ended) {
    this.gifts.giveAllBack('the pool ended');
    this.ended = ended;
    this.books.openPools = this.books.openPools.filter((pool) => pool !== this);
  }
}

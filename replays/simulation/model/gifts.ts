/** One pool's gift seats, whose sats wait beside the pot until they are claimed or returned. */
export class Gifts {
  all = [];

  constructor(pool) {
    this.pool = pool;
  }

  get account() {
    return `${this.pool.pot}:gifts`;
  }

  get open() {
    return this.all.filter(({ status }) => status === 'open');
  }

  /** A gift reserves no seat, so only the giver's own unclaimed gifts count against them. */
  roomFor(account) {
    const { takesEntries, seatsLeft } = this.pool;
    return takesEntries ? seatsLeft - this.open.filter(({ giver }) => giver === account).length : 0;
  }

  buy(giver) {
    this.pool.books.move(giver, this.account, this.pool.entryFee);
    this.all.push({ giver, status: 'open' });
  }

  mayClaim({ status, giver }, account) {
    return status === 'open' && account !== giver && this.pool.roomFor(account) > 0;
  }

  claim(gift, account) {
    const { pool } = this;
    pool.books.move(this.account, pool.pot, pool.entryFee);
    Object.assign(gift, { status: 'claimed', entrant: pool.seat(account, gift.giver) });
  }

  giveBack(gift) {
    this.pool.books.move(this.account, gift.giver, this.pool.entryFee);
    gift.status = 'returned';
  }

  giveAllBack(when) {
    for (const gift of this.open) {
      this.giveBack(gift);
      this.pool.books.note(`gift returned when ${when}`);
    }
  }
}

import { openQuickNwc } from '#testing/nwc/double.ts';
import { NodeBehindNwc } from './nwc.ts';
import assert from 'node:assert/strict';
import { sql } from '#server/platform/database/sql.ts';
import { TestClock } from '#testing/clock.ts';
import { startSite } from '#testing/site.ts';
import { seededDice } from '../support/dice.ts';
import { Books, DAILY_LIMIT } from './model/books.ts';
import { REVIEW_MINUTES } from './model/pool.ts';
import { CREATION_FEE } from './model/sales.ts';
import { FaultyNode } from './node.ts';

const USERS = 12;
const SETTINGS = {
  // The node's faults are logged as errors, and would bury the report.
  LOG_LEVEL: 'silent',
  PAYOUT_REVIEW_MINUTES: String(REVIEW_MINUTES),
  POOL_CREATION_FEE_SATS: String(CREATION_FEE),
  DAILY_WITHDRAWAL_LIMIT_SATS: String(DAILY_LIMIT),
};

/** Only these move sats here. The other sweeps are left to their own timers. */
const MONEY_SWEEPS = ['pools', 'payments', 'rechecks', 'withdrawals'];

/** The site, its node and its users, beside the model of them. */
export class World {
  /** Long after any bundled schedule, whose real games would lend their locks to made-up ones. */
  clock = new TestClock('2050-09-01T12:00:00Z');
  /** Clients, by the name of their account. */
  users = new Map();
  seen = new Map();
  trail = [];
  decks = new Map();
  lastTaken = new Map();
  steps = 0;

  constructor(seed) {
    this.dice = seededDice(seed);
    this.node = new FaultyNode(this.clock, (what) => this.note(what));
    this.books = new Books(this.clock.now().getTime(), (what) => this.note(what));
  }

  async goBehindNwc() {
    this.nwc = await new NodeBehindNwc(this.node).start();
    this.books.overNwc = true;
  }

  get onPostgres() {
    return Boolean(this.site.store.DATABASE_URL);
  }

  startServer() {
    const { clock, node } = this;
    const store = this.site?.store;
    if (this.nwc)
      return startSite({
        settings: { ...SETTINGS, ...this.nwc.settings },
        store,
        clock,
        openNode: openQuickNwc,
      });
    return startSite({ settings: SETTINGS, store, clock, openNode: async () => node });
  }

  async start() {
    this.site = await this.startServer();
    for (const user of this.users.values()) user.url = this.site.url;
    if (this.users.size > 0) return;
    for (const user of await this.site.players(USERS)) this.users.set(`user:${user.id}`, user);
  }

  note(what) {
    const { times = 0, firstAt = this.steps } = this.seen.get(what) ?? {};
    this.seen.set(what, { times: times + 1, firstAt });
    this.log(what);
  }

  log(line) {
    this.trail = [...this.trail.slice(-59), `${this.steps}: ${line}`];
  }

  /** Deals from a shuffled deck, so that even a short run meets every card. */
  draw(cards) {
    if (!this.decks.get(cards)?.length) this.decks.set(cards, this.dice.shuffled(cards));
    return this.decks.get(cards).pop();
  }

  /** Lets a costly or drastic step be taken at its first chance, and then only now and again. */
  mayTake(name, stepsBetween) {
    if (this.steps < (this.lastTaken.get(name) ?? -Infinity) + stepsBetween) return false;
    this.lastTaken.set(name, this.steps);
    return true;
  }

  somePool(suits) {
    return this.dice.oneOf(this.books.openPools.filter(suits));
  }

  whole(low, high) {
    return Math.floor(this.dice.between(low, high + 1));
  }

  someone(suits = () => true) {
    return this.dice.oneOf([...this.users.keys()].filter(suits));
  }

  async send(account, request, body) {
    const client = this.users.get(account) ?? this.site.admin;
    const [method, path] = request.split(' ');
    const answer = await client.send(method, path, body);
    const sent = JSON.stringify(body ?? {}).slice(0, 200);
    this.log(`${account} ${request} ${sent} -> ${answer.status} ${answer.body.message ?? ''}`);
    return answer;
  }

  /** Sends a request whose status the model has foretold. Gives the body if it succeeded. */
  async ask(account, status, request, body) {
    const answer = await this.send(account, request, body);
    assert.equal(answer.status, status, `${request} gave ${answer.status}, not ${status}`);
    return status === 200 ? answer.body : undefined;
  }

  /** Reads the ids that the site gave new entries, since no route lists them in join order. */
  async learnEntryIds({ id, entrants }) {
    if (entrants.every((entrant) => entrant.id)) return;
    const participants = await this.site.parts.db
      .reader()
      .rows(sql`select id, user_id from pool_participants where pool_id = ${id} order by seat`);
    assert.deepEqual(
      participants.map((listed, at) => [`user:${listed.userId}`, entrants[at]?.id && listed.id]),
      entrants.map((entrant) => [entrant.account, entrant.id]),
    );
    for (const [at, entrant] of entrants.entries()) entrant.id = participants[at].id;
  }

  /** Lets background work end, and tells the model what the node told the site meanwhile. */
  async settle() {
    await this.nwc?.letSiteHear(this.site.parts);
    for (const name of MONEY_SWEEPS) {
      await this.site.runSweep(name);
      await this.site.parts.background.idle();
    }
    for (const news of this.node.news.splice(0)) this.books.hear(news);
  }

  /**
   * A late payment and a prize that fall due together may rightly go in either order, so the node
   * is silent until `catchUp` has let the pools go first, as they do in the model.
   */
  async passTime(milliseconds, catchUp = () => this.site.runSweep('pools')) {
    await this.node.silentDuring(async () => {
      this.books.passTime(this.books.now + milliseconds);
      this.clock.set(this.books.now);
      this.log(`the time is ${this.clock.in(0)}`);
      await catchUp();
    });
    await this.settle();
  }
}

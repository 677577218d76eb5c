import assert from 'node:assert/strict';
import { TestClock } from '#testing/clock.ts';
import { startSite } from '#testing/site.ts';
import { seededDice } from '../support/dice.ts';
import { Books, DAILY_LIMIT } from './model/books.ts';
import { CREATION_FEE, REVIEW_MINUTES } from './model/pool.ts';
import { FaultyNode } from './node.ts';

const USERS = 12;
const SETTINGS = {
  // The node's faults are logged as errors, and would bury the report.
  LOG_LEVEL: 'silent',
  PAYOUT_REVIEW_MINUTES: String(REVIEW_MINUTES),
  POOL_CREATION_FEE_SATS: String(CREATION_FEE),
  DAILY_WITHDRAWAL_LIMIT_SATS: String(DAILY_LIMIT),
};

/** The site, its node and its users, beside the model of them. */
export class World {
  clock = new TestClock();
  /** Clients, by the name of their account. */
  users = new Map();
  seen = new Map();
  trail = [];
  decks = new Map();
  steps = 0;

  constructor(seed) {
    this.dice = seededDice(seed);
    this.node = new FaultyNode(this.clock, (what) => this.note(what));
    this.books = new Books(this.clock.now().getTime(), (what) => this.note(what));
  }

  async start() {
    const { clock, node } = this;
    const store = this.site?.store;
    this.site = await startSite({ settings: SETTINGS, store, clock, openNode: async () => node });
    for (const user of this.users.values()) user.url = this.site.url;
    if (store) return;
    for (const user of await this.site.players(USERS)) this.users.set(`user:${user.id}`, user);
  }

  note(what) {
    this.seen.set(what, (this.seen.get(what) ?? 0) + 1);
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

  whole(low, high) {
    return Math.floor(this.dice.between(low, high + 1));
  }

  someone(suits = () => true) {
    return this.dice.oneOf([...this.users.keys()].filter(suits));
  }

  /** Sends a request whose status the model has foretold. Gives the body if it succeeded. */
  async ask(account, status, request, body) {
    const client = this.users.get(account) ?? this.site.admin;
    const [method, path] = request.split(' ');
    const answer = await client.send(method, path, body);
    const sent = JSON.stringify(body ?? {}).slice(0, 200);
    this.log(`${account} ${request} ${sent} -> ${answer.status} ${answer.body.message ?? ''}`);
    assert.equal(answer.status, status, `${request} gave ${answer.status}, not ${status}`);
    return status === 200 ? answer.body : undefined;
  }

  /** Lets background work end, and tells the model what the node told the site meanwhile. */
  async settle() {
    await this.site.sweep();
    for (const news of this.node.news.splice(0)) this.books.hear(news);
  }

  async passTime(milliseconds) {
    this.books.passTime(this.books.now + milliseconds);
    this.clock.set(this.books.now);
    this.log(`the time is ${this.clock.in(0)}`);
    await this.settle();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { winners } from '#testing/pools.ts';
import { eventually } from '#testing/socket.ts';

const side = (turn) => (turn % 2 < 1 ? 'home' : 'away');

/** A server that is down, starting or without its database. Any other failure fails the test. */
class Unavailable extends Error {}

async function attempt(client, method, path, body) {
  const answer = await client.send(method, path, body).catch((error) => {
    throw error instanceof TypeError && error.cause ? new Unavailable() : error;
  });
  if (answer.status === 503) throw new Unavailable();
  if (answer.status === 200) return answer.body;
  throw new Error(`${method} ${path}: ${answer.status} ${answer.body.message}`);
}

/** Picks, payments and results, one of each at a time, and a record of what was acknowledged. */
export function createLoad({ servers, admin, players, path }) {
  const record = {
    sheets: new Map(players.map((player) => [player, []])),
    payments: [],
    unanswered: [],
    failures: [],
  };
  const playerFor = (turn) => players[Math.floor(turn / 2) % players.length];
  let poolToEnter;
  let entering = [];

  async function pick(turn, url) {
    const player = playerFor(turn);
    // Unlike the player's last sheet, so that every save is a change.
    const count = Math.floor(turn / 2 / players.length) * 2 + (turn % 2);
    const picks = winners({ g2: side(count), g3: side(count / 2) }, turn);
    record.sheets.get(player).push(await attempt(player.at(url), 'PUT', `${path}/sheet`, picks));
  }

  async function pay(turn, url) {
    const entrant = turn % 3 === 0 && entering.pop();
    const payer = (entrant || playerFor(turn)).at(url);
    const order = entrant
      ? { type: 'entry_fee', poolId: poolToEnter.id }
      : { type: 'deposit', amount: 100 + turn };
    const { invoice, paymentHash } = await attempt(payer, 'POST', '/api/payments/lightning', order);
    record.unanswered.push({ payer, paymentHash });
    await attempt(payer, 'POST', '/api/practice/pay', { invoice });
    record.payments.push(record.unanswered.pop().paymentHash);
  }

  const correct = (turn, url) =>
    attempt(admin.at(url), 'POST', `${path}/results`, { gameResults: { g1: side(turn) } });

  const lanes = [
    { act: pick, restMs: 20, turn: 0, done: 0 },
    { act: pay, restMs: 60, turn: 0, done: 0 },
    { act: correct, restMs: 250, turn: 0, done: 0 },
  ];
  let running = false;
  let finished;

  async function drive(lane) {
    for (; running; await sleep(lane.restMs)) {
      const turn = lane.turn++;
      try {
        await lane.act(turn, servers[turn % 2].url);
        lane.done++;
      } catch (error) {
        if (!(error instanceof Unavailable)) record.failures.push(error.message);
      }
    }
  }

  return {
    record,
    start(pool) {
      [poolToEnter, entering, running] = [pool, [...players], true];
      finished = Promise.all(lanes.map(drive));
    },
    /** Waits for one more acknowledgement of each kind. */
    async advances() {
      const before = lanes.map(({ done }) => done);
      const advanced = () => lanes.every(({ done }, index) => done > before[index]);
      await eventually(() => advanced() || record.failures.length > 0, 'the load to advance');
    },
    stop() {
      running = false;
      return finished;
    },
  };
}

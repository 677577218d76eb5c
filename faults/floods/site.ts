import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '#testing/socket.ts';
import { startBuilt } from '../../bench/support/built-site.ts';
import { exchange } from '../../bench/support/clients.ts';
import { openWorld } from '../../bench/support/world.ts';

const PLAYERS = 10_000;
const REST_MS = 100;

/** The built server, with a heap of 512 MB, its rate limits on, and its database found by name. */
const startCapped = ({ DATABASE_URL, ...settings }) =>
  startBuilt({
    ...settings,
    DATABASE_URL: DATABASE_URL.replace('127.0.0.1', 'localhost'),
    RATE_LIMITS: 'on',
    NODE_OPTIONS: '--max-old-space-size=512',
  });

/** An answer's status, with its `code` if it is a refusal, or else the reason that none came. */
export const outcomeOf = (...request) =>
  exchange(...request).then(
    ({ status, chunks }) =>
      status === 200 ? '200' : `${status} ${JSON.parse(Buffer.concat(chunks).toString()).code}`,
    (error) => error.code,
  );

/** Counts each distinct outcome. */
export function tally(outcomes) {
  const counts = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

export const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** A site to flood, with one player who has nothing to do with the flood. */
export async function openFloodSite(postgres) {
  const world = await openWorld(postgres, PLAYERS, startCapped);
  const bystander = world.players.at(-1);
  const quiet = await world.crowdedPool({ entrants: [bystander], weeks: 1 });

  /** The bystander changes a pick all through `flood`, which can wait for one more to be answered. */
  async function whilePicking(flood) {
    const saves = [];
    let flooding = true;
    const pickOn = async () => {
      for (; flooding; await sleep(REST_MS)) {
        const sheet = { picks: [{ gameId: 'g0', pick: saves.length % 2 ? 'home' : 'away' }] };
        saves.push(await outcomeOf(world.site, 'PUT', `${quiet.path}/sheet`, bystander, sheet));
      }
    };
    const picking = pickOn();
    const nextPick = () => {
      const underWay = saves.length + 1;
      return eventually(() => saves.length > underWay, "the bystander's pick");
    };
    try {
      return { seen: await flood(nextPick), saves };
    } finally {
      flooding = false;
      await picking;
    }
  }

  /** So that each flood meets empty caches, fresh allowances and few database connections. */
  async function restart() {
    await world.site.stop();
    await world.site.start();
  }

  return { ...world, bystander, quiet, whilePicking, restart };
}

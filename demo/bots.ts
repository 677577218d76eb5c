import { randomBytes, randomInt } from 'node:crypto';
import type { z } from 'zod';
import type { Failure } from '#domain/problem.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { splitRouteKey } from '#domain/protocol/route.ts';
import type { Routes } from '#domain/protocol/routes.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { SLOTS, WEEK } from './sunday.ts';

/** Registers a simulated player, which uses only the public API, like any other player. */
export async function registerBot(origin: string, username: string) {
  let cookie = '';
  async function call<Key extends keyof Routes>(key: Key, body: object, id = '') {
    const { method, path } = splitRouteKey(key);
    const response = await fetch(origin + path.replace(':id', id), {
      method,
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(body),
    });
    cookie ||= response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
    if (!response.ok) throw new Error(`${key}: ${((await response.json()) as Failure).message}`);
    return (await response.json()) as z.output<Routes[Key]['response']>;
  }
  const password = randomBytes(24).toString('base64url');
  await call('POST /api/auth/register/username', { username, password });
  return call;
}

export type Bot = Awaited<ReturnType<typeof registerBot>>;

const anySide = () => (randomInt(5) < 3 ? 'home' : 'away');
const anyScore = () => 7 * randomInt(1, 5) + 3 * randomInt(3);

function shuffled<Item>(items: Item[]) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.toSorted((a, b) => a.key - b.key).map(({ item }) => item);
}

const THREE_PRIZES = { first: 50, second: 30, third: 20 };

interface DemoPool {
  name: string;
  bots: number;
  form: object;
  /** Makes each time of day a round of its own, which gives the chart of ranks three points. */
  inRounds?: boolean;
  picks(games: FileGame[]): object[];
}

const POOLS: DemoPool[] = [
  {
    name: 'Call the Score',
    bots: 5,
    form: { poolType: 'football-madness', entryFee: 500, prizeDistribution: THREE_PRIZES },
    inRounds: true,
    picks: (games) =>
      games.map(({ gameId }) => ({
        gameId,
        predictedHomeScore: anyScore(),
        predictedAwayScore: anyScore(),
      })),
  },
  {
    name: 'Confidence',
    bots: 7,
    form: {
      poolType: 'nfl-pickem',
      confidence: true,
      entryFee: 2100,
      prizeDistribution: THREE_PRIZES,
    },
    picks: (games) =>
      shuffled(games).map(({ gameId }, at) => ({ gameId, pick: anySide(), confidence: at + 1 })),
  },
  {
    name: 'One-Week Survivor',
    bots: 9,
    form: { poolType: 'survivor', entryFee: 1000, lastWeek: WEEK },
    picks: (games) =>
      shuffled(games)
        .slice(0, 1)
        .map((game) => ({ week: WEEK, pick: game[`${anySide()}Team`] })),
  },
  {
    name: "Sunday Pick 'Em",
    bots: 12,
    form: { poolType: 'nfl-pickem', entryFee: 1000, prizeDistribution: THREE_PRIZES },
    picks: (games) => games.map(({ gameId }) => ({ gameId, pick: anySide() })),
  },
];

export const BOTS = Math.max(...POOLS.map(({ bots }) => bots));

/** The host opens a pool of each kind on these games, and bots pay in and pick. */
export async function openPools(host: Bot, bots: Bot[], games: FileGame[], replay: number) {
  const kickoffs = [...new Set(games.map(({ gameTime }) => gameTime))].toSorted();
  for (const demo of POOLS) {
    const { pool } = await host('POST /api/pools', {
      ...demo.form,
      name: `${demo.name} #${replay}`,
      maxParticipants: 50,
      week: weekName(WEEK),
      games: games.map((game) => ({
        ...game,
        pickDeadline: game.gameTime,
        week: demo.inRounds ? SLOTS[kickoffs.indexOf(game.gameTime)] : game.week,
      })),
    });
    for (const bot of shuffled(bots).slice(0, demo.bots)) {
      const { invoice } = await bot('POST /api/payments/lightning', {
        poolId: pool.id,
        type: 'entry_fee',
      });
      await bot('POST /api/practice/pay', { invoice });
      await bot('PUT /api/pools/:id/sheet', { picks: demo.picks(games) }, pool.id);
    }
  }
}

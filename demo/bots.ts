import { randomBytes } from 'node:crypto';
import type { z } from 'zod';
import type { Failure } from '#domain/problem.ts';
import { splitRouteKey } from '#domain/protocol/route.ts';
import type { Routes } from '#domain/protocol/routes.ts';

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

/** Each has a username and a team name that say what it is. */
export const CAST = [
  ['blitz-bot', 'All-Out Blitz'],
  ['hail-mary-bot', 'Hail Mary Time'],
  ['pick-six-bot', 'Pick Six Club'],
  ['red-zone-bot', 'Red Zone Regulars'],
  ['punt-bot', 'Fourth and Forever'],
  ['sneak-bot', 'The Sneak Squad'],
  ['onside-bot', 'Onside Hustle'],
  ['audible-bot', 'Audible Gasps'],
  ['snap-bot', 'Snap Decisions'],
  ['flea-flicker-bot', 'Flea Flickers'],
  ['stack-bot', 'Sack and Stack'],
  ['overtime-bot', 'Overtime Pay'],
] as const;

export interface Player {
  call: Bot;
  teamName: string;
}

export function shuffled<Item>(items: readonly Item[]) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.toSorted((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Pays for an entry, or for these squares, with the practice wallet. */
export async function payIn({ call }: Player, poolId: string, squares?: number[]) {
  const { invoice } = await call('POST /api/payments/lightning', {
    poolId,
    type: 'entry_fee',
    squares,
  });
  await call('POST /api/practice/pay', { invoice });
}

export async function fillSheet({ call, teamName }: Player, poolId: string, picks: object[]) {
  await call('PUT /api/pools/:id/team-name', { teamName: `${teamName} (bot)` }, poolId);
  await call('PUT /api/pools/:id/sheet', { picks }, poolId);
}

const BANTER = [
  'Picks are in. I went with my gut, and I am a program.',
  'Every road underdog. What could go wrong?',
  'Whoever is last brings the wings.',
  'I have simulated this Sunday a thousand times, and won twice.',
  'No rake here, so all of it is mine.',
  'Watch the late games. That is where I make my move.',
];

export async function chat(players: readonly Player[], poolId: string) {
  const lines = shuffled(BANTER);
  for (const [at, { call }] of players.slice(0, 3).entries())
    await call('POST /api/pools/:id/chat', { text: lines[at] }, poolId);
}

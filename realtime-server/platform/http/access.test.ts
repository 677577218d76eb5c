import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES } from '#domain/protocol/routes.ts';
import { POOL_KINDS } from '#testing/access/pools.ts';
import { ROLES } from '#testing/access/roles.ts';
import { ACCESS } from '#testing/access/table.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { takesIdempotencyKey } from './idempotency.ts';

const site = siteForFile({ settings: { POOL_CREATION_FEE_SATS: '0' } });
const people = {};
const untouched = new Map();

beforeAll(async () => {
  const [stranger, entrant, creator] = await site.players(3);
  const users = { stranger, entrant, creator, administrator: site.admin };
  for (const user of Object.values(users)) await user.deposit(500_000);
  Object.assign(people, users, { visitor: site.visitor() });
});

/** Opens a pool of that kind, and gives the path parameters that name it and its parts. */
async function open(kind, visibility = 'public') {
  const { form, prepare: furnish, empty } = POOL_KINDS[kind];
  const { creator, entrant } = people;
  const { clock } = site;
  const { pool } = await creator.post('/api/pools', poolForm(clock, form?.(clock)));
  const path = `/api/pools/${pool.id}`;
  if (!empty) await entrant.post(`${path}/join`);
  const parts = await furnish?.({ ...people, path, clock });
  if (visibility !== 'public') await creator.put(path, { visibility });
  return { id: pool.id, ...parts };
}

async function poolFor(kind, visibility) {
  const key = `${visibility} ${kind}`;
  if (kind && !untouched.has(key)) untouched.set(key, await open(kind, visibility));
  return untouched.get(key);
}

/** Makes a valid request for the row, and gives the way to send it. */
async function prepare({ route, kind, request }, role, visibility, overrides) {
  const { method, path } = splitRouteKey(route);
  // A copy, since some routes replace the session cookie.
  const caller = Object.assign(people[role].at(site.url), {
    cookies: new Map(people[role].cookies),
  });
  const pool = await poolFor(kind, visibility);
  const scene = { ...people, caller, pool, clock: site.clock, newcomer: site.register };
  const { body, params, query } = (await request?.(scene)) ?? {};
  const values = { userId: people.entrant.id, ...pool, ...params, ...overrides };
  const url = path.replaceAll(/:(\w+)/g, (_, name) => values[name]) + (query ?? '');
  return async (headers) => {
    // A repeat has the cookies of the first, whose answer it never saw.
    const sender = Object.assign(caller.at(site.url), { cookies: new Map(caller.cookies) });
    const answer = await sender.send(method, url, body, headers);
    // So that what one caller did never decides what the next one gets.
    if (method !== 'GET' && answer.status === 200) untouched.delete(`${visibility} ${kind}`);
    return answer;
  };
}

const call = async (...request) => (await prepare(...request))();

const byRole = (values) => Object.fromEntries(ROLES.map((role, index) => [role, values[index]]));

it('has a row for every route, and a pool for every route that names one', () => {
  const routes = Object.keys(ROUTES).toSorted();
  const listed = (rows) => rows.map(({ route }) => route).toSorted();
  expect(listed(ACCESS)).toEqual(routes);
  expect(listed(ACCESS.filter(({ kind }) => kind))).toEqual(
    routes.filter((route) => route.includes('/pools/:')),
  );
});

describe('who may call', () => {
  it.each(ACCESS)('$route', async (row) => {
    const statuses = [];
    for (const role of ROLES) {
      const { status, body } = await call(row, role, 'public');
      // Wallets are refused with a 200.
      statuses.push(body.status === 'ERROR' ? body.reason : status);
    }
    expect(byRole(statuses)).toEqual(byRole(row.statuses));
  });
});

describe('a change that is sent twice under one key', () => {
  const rows = ACCESS.filter(
    ({ route, statuses }) => takesIdempotencyKey(route, ROUTES[route]) && statuses.includes(200),
  );

  it.each(rows)('gets its first answer again at $route', async (row) => {
    const send = await prepare(row, ROLES[row.statuses.lastIndexOf(200)], 'public');
    const key = { 'Idempotency-Key': randomUUID() };
    const [first, again] = [await send(key), await send(key)];
    const { secretAnswer, keepsOwnKeys } = ROUTES[row.route];
    const expected = secretAnswer
      ? { code: 'answer_not_kept' }
      : keepsOwnKeys
        ? { withdrawal: { id: first.body.withdrawal.id } }
        : first.body;
    expect([first.status, again.body]).toMatchObject([200, expected]);
  });
});

describe('a private pool', () => {
  const rows = ACCESS.filter(({ kind }) => kind);

  it.each(rows)('does not exist for outsiders at $route', async (row) => {
    const { visitor } = byRole(row.statuses);
    // Having no session, or not being an administrator, is refused before any pool is looked for.
    const expected = {
      visitor: visitor === 401 ? 401 : 404,
      stranger: ROUTES[row.route].access === 'admin' ? 403 : 404,
    };
    for (const [role, status] of Object.entries(expected)) {
      const userId = people.stranger.id;
      const hidden = await call(row, role, 'private', { userId });
      const missing = await call(row, role, 'private', { userId, id: randomUUID() });
      expect([role, hidden.status, hidden.body]).toEqual([role, status, missing.body]);
    }
  });

  it.each(rows.filter(({ route }) => route.startsWith('GET')))(
    'is as usual for its members at $route',
    async (row) => {
      for (const role of ['entrant', 'creator', 'administrator']) {
        const { status } = await call(row, role, 'private');
        expect([role, status]).toEqual([role, byRole(row.statuses)[role]]);
      }
    },
  );
});

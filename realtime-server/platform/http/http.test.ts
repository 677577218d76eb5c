import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { ROUTES } from '#domain/protocol/routes.ts';
import { openPool, poolForm, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

describe('bad input', () => {
  const withGame = (change) => ({ games: [{ ...upcomingGames(site.clock)[0], ...change }] });

  it.each([
    ['malformed JSON', () => '{"name": ', 400, 'body'],
    ['a list for a body', () => '[]', 400, 'body'],
    ['a body over 1 MB', () => ({ padding: 'x'.repeat(1_100_000) }), 413, 'body'],
    ['a NUL byte', () => ({ name: 'Sun\0day' }), 400, 'name'],
    ['a NUL byte deep inside', () => withGame({ homeTeam: 'A\0' }), 400, 'games.0.homeTeam'],
    ['half a surrogate pair', () => ({ name: 'Sun\ud800day' }), 400, 'name'],
    ['a fraction of a sat', () => ({ entryFee: 1000.5 }), 400, 'entryFee'],
    ['sats as text', () => ({ entryFee: '1000' }), 400, 'entryFee'],
    ['a huge number', () => ({ maxParticipants: 1e30 }), 400, 'maxParticipants'],
    [
      'a day that does not exist',
      () => withGame({ gameTime: '2027-02-30T13:00' }),
      400,
      'games.0.gameTime',
    ],
    [
      'an hour that the clocks skip',
      () => ({ entryDeadline: '2027-03-14T02:30' }),
      400,
      'entryDeadline',
    ],
    ['an unknown type', () => ({ poolType: 'constructor' }), 400, 'poolType'],
    ['an id that is no UUID', () => ({ creatorId: '7' }), 400, 'creatorId'],
    ["someone else's id", () => ({ creatorId: randomUUID() }), 403, 'creatorId'],
  ])('%s is refused by name and changes nothing', async (_what, change, status, field) => {
    const creator = await site.register();
    await creator.deposit(5000);
    const body = typeof change() === 'string' ? change() : poolForm(site.clock, change());

    const answer = await creator.send('POST', '/api/pools', body);

    expect([answer.status, Object.keys(answer.body.fields)]).toEqual([status, [field]]);
    expect(await creator.balance()).toBe(5000);
    const { pools } = await creator.get('/api/pools');
    expect(pools.filter(({ creatorId }) => creatorId === creator.id)).toEqual([]);
  });

  it.each([
    ['/api/pools/not-a-uuid', 'id'],
    ['/api/pools/%00', 'id'],
    ['/api/pools/%E0%A4%A', 'path'],
    ['/api/pools?limit=0', 'limit'],
    ['/api/pools?limit=1001', 'limit'],
    ['/api/pools?limit=1&limit=2', 'limit'],
    ['/api/pools?cursor=abc', 'cursor'],
    ['/api/pools?status=%00', 'status'],
  ])('GET %s is 400, naming %s', async (path, field) => {
    const { status, body } = await site.visitor().send('GET', path);
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    expect(body.message.toLowerCase()).toContain(field);
  });

  it('says so when a body is not sent as JSON', async () => {
    const headers = { 'content-type': 'text/plain' };
    const answer = await site.visitor().send('POST', '/api/auth/login/username', '{}', headers);
    expect(answer.body.fields).toEqual({ body: 'The body must be application/json' });
  });

  it('counts an empty id as absent', async () => {
    const { pool, creator } = await openPool(site, { creatorId: '', userId: '' });
    expect(pool.creatorId).toBe(creator.id);
  });

  it('keeps typed text as text', async () => {
    const name = `'); drop table pools; -- ? \\? ?? $1 :name "<b>" \\ 🏈`;
    const { current, creator, path } = await openPool(site, {
      name,
      entrants: 1,
      ...withGame({ homeTeam: name }),
    });
    expect((await current()).name).toBe(name);
    expect((await creator.get(`${path}/games`)).games[0].homeTeam).toBe(name);
    expect((await creator.notifications())[0].message).toContain(name);
  });
});

describe('origins', () => {
  const logOutFrom = async (origin) =>
    (await site.visitor().send('POST', '/api/auth/logout', undefined, { origin })).status;

  it.each(['localhost', '127.0.0.1', '[::1]'])('accepts %s on its own port', async (host) => {
    const origin = `http://${host}:${site.port}`;
    expect(await logOutFrom(origin)).toBe(200);
    expect((await site.visitor().socket({ origin })).socket.connected).toBe(true);
  });

  it.each(['https://example.com', 'http://localhost:1', 'null'])('refuses %s', async (origin) => {
    expect(await logOutFrom(origin)).toBe(403);
    await expect(site.visitor().socket({ origin })).rejects.toThrow('websocket error');
  });
});

it('sends security headers, and no HSTS over plain HTTP', async () => {
  const { headers } = await site.visitor().send('GET', '/api/health');
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.has('strict-transport-security')).toBe(false);
  expect(headers.has('x-powered-by')).toBe(false);
});

it('describes every route in OpenAPI', async () => {
  const { openapi, paths } = await site.visitor().get('/api/openapi.json');
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
    ),
  );
  expect(openapi).toBe('3.1.0');
  expect(described.toSorted()).toEqual(Object.keys(ROUTES).toSorted());
  const { schema } = paths['/api/pools'].post.requestBody.content['application/json'];
  expect(schema.properties.entryFee).toMatchObject({ type: 'integer', maximum: 1_000_000 });
});

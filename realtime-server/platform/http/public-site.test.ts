import { describe, expect, it } from 'vitest';
import { ALLOWANCES } from '#domain/protocol/allowances.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { PASSWORD } from '#testing/site.ts';

const PUBLIC_URL = 'https://pools.example.com';
const site = siteForFile({ settings: { PUBLIC_URL, RATE_LIMITS: 'on', TRUST_PROXY: '1' } });

const logIn = (username, password, headers) =>
  site.visitor().send('POST', '/api/auth/login/username', { username, password }, headers);

it('accepts its public origin alone, and asks browsers to keep to HTTPS', async () => {
  const { username } = await site.register();
  const { status, headers } = await logIn(username, PASSWORD, { origin: PUBLIC_URL });
  expect(status).toBe(200);
  expect(headers.get('set-cookie')).toMatch(/Secure/);
  expect(headers.get('strict-transport-security')).toMatch(/max-age/);
  expect((await logIn(username, PASSWORD, { origin: site.url })).status).toBe(403);
});

describe('rate limits', () => {
  it('lets an office behind one address register and browse at once', async () => {
    const office = await site.players(100);
    const answers = await Promise.all(office.map((player) => player.send('GET', '/api/pools')));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  });

  it('leaves no pool behind when its invoice is refused', async () => {
    const creator = await site.register();
    for (let spent = 0; spent < ALLOWANCES.invoices.points; spent++) {
      await site.parts.limits.spend('invoices', creator.id);
    }
    expect((await creator.send('POST', '/api/pools', poolForm(site.clock))).status).toBe(429);
    expect((await creator.get('/api/pools')).pools).toEqual([]);
  });

  it('stops a guesser, but not the owner elsewhere nor the neighbours', async () => {
    const [target, neighbour] = await site.players(2);
    const office = { 'x-forwarded-for': '192.0.2.1' };
    for (let guess = 0; guess < 10; guess++) {
      expect((await logIn(target.username, `guess ${guess}`, office)).status).toBe(401);
    }

    const stopped = await logIn(target.username, PASSWORD, office);
    expect(stopped.status).toBe(429);
    expect(Number(stopped.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await logIn(neighbour.username, PASSWORD, office)).status).toBe(200);
    expect(
      (await logIn(target.username, PASSWORD, { 'x-forwarded-for': '192.0.2.2' })).status,
    ).toBe(200);
  });
});

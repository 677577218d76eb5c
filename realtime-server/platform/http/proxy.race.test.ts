import { expect, it, onTestFinished } from 'vitest';
import { ALLOWANCES } from '#domain/protocol/allowances.ts';
import { startSite } from '#testing/site.ts';

const CHAIN = ['192.0.2.3', '192.0.2.2', '192.0.2.1'];

it.each([
  ['0', '127.0.0.1'],
  ['1', '192.0.2.1'],
  ['2', '192.0.2.2'],
])('with TRUST_PROXY=%s, takes the client for %s', async (TRUST_PROXY, client) => {
  const site = await startSite({ settings: { TRUST_PROXY, RATE_LIMITS: 'on' } });
  onTestFinished(site.stop);
  const register = async (username) => {
    const headers = { 'x-forwarded-for': CHAIN.join(', '), 'x-real-ip': '192.0.2.3' };
    const body = { username, password: 'correct horse battery' };
    return (await site.visitor().send('POST', '/api/auth/register/username', body, headers)).status;
  };
  async function useUpAllowance(address) {
    for (let spent = 0; spent < ALLOWANCES.registrations.points; spent++) {
      await site.parts.limits.spend('registrations', address);
    }
  }

  const others = ['127.0.0.1', ...CHAIN].filter((address) => address !== client);
  for (const address of others) await useUpAllowance(address);
  expect(await register('first')).toBe(200);
  await expect(useUpAllowance(client)).rejects.toMatchObject({ status: 429 });
  expect(await register('second')).toBe(429);
});

import { expect, it } from 'vitest';
import { readSettings } from './settings.ts';

it('needs no settings, and counts an empty one as unset', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    practice: true,
    payoutReviewMinutes: 0,
    maxPoolSize: undefined,
  });
});

it.each([
  ['PORT', 'http'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'pools.example.com'],
  ['PUBLIC_URL', 'https://example.com/pools'],
  ['DATABASE_URL', 'mysql://localhost/pools'],
  ['LIGHTNING_BACKEND', 'cln'],
  ['ADMIN_PASSWORD', 'short'],
  ['MAX_POOL_SIZE', '100001'],
  ['PAYOUT_REVIEW_MINUTES', '-1'],
  ['INVOICE_EXPIRY_SECONDS', '0'],
  ['LOCAL_ADDRESS_PROVIDERS', 'wallet.test'],
  ['RATE_LIMITS', 'false'],
  ['METRICS_TOKEN', 'short'],
])('refuses %s=%s by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`Bad setting ${name}: `);
});

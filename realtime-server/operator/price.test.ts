import { once } from 'node:events';
import http from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { startSite } from '#testing/site.ts';

it('has no price without a source, asks one rarely, and never shows an old price', async () => {
  const source = { asked: 0, reply: { time: 1, USD: 100_000, EUR: 90_000 } };
  const server = http.createServer((_request, response) => {
    source.asked += 1;
    response.end(JSON.stringify(source.reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const PRICE_URL = `http://127.0.0.1:${server.address().port}/prices`;
  const [plain, site] = [await startSite(), await startSite({ settings: { PRICE_URL } })];
  onTestFinished(async () => {
    await Promise.all([plain.stop(), site.stop()]);
    server.close();
  });
  const price = async ({ admin } = site) => (await admin.get('/api/price')).price;
  const KNOWN = { USD: 100_000, EUR: 90_000 };
  expect([await price(plain), ...(await Promise.all([price(), price()])), source.asked]).toEqual([
    null,
    KNOWN,
    KNOWN,
    1,
  ]);

  source.reply = { USD: 'soon' };
  site.clock.set(site.clock.in(10 * MINUTE));
  expect([await price(), await price(), source.asked]).toEqual([null, null, 2]);
  source.reply = KNOWN;
  site.clock.set(site.clock.in(MINUTE));
  expect(await price()).toEqual(KNOWN);
});

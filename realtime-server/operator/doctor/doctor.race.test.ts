import { startWallet } from '#testing/nwc/double.ts';
import { SystemClock } from '#testing/clock.ts';
import { startCaddy } from '#testing/caddy.ts';
import { startSmtp } from '#testing/smtp.ts';
import { runCommand } from '#testing/process.ts';
import { findProgram } from '#testing/programs.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { startSite } from '#testing/site.ts';
import { newStore, scratchFolder } from '#testing/stores.ts';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '#testing/postgres.ts';
import fs from 'node:fs';
import http from 'node:http';

const doctor = (settings) => runCommand(settings, undefined, ['doctor']).exited;
const faultsIn = ({ stdout }) =>
  Array.from(stdout.matchAll(/^ {2}fault +(.*)/gm), ([, line]) => line);

async function newLnd() {
  const lnd = await startLnd(new SystemClock());
  onTestFinished(() => lnd.stop());
  return lnd;
}

it.skipIf(!findProgram('caddy'))(
  'passes a live site behind the shipped Caddyfile, and names what is down',
  async () => {
    const [lnd, smtp] = [await newLnd(), await startSmtp()];
    onTestFinished(smtp.stop);
    const place = {
      PUBLIC_URL: `https://localhost:${await freePort()}`,
      PORT: String(await freePort()),
      TRUST_PROXY: '1',
    };
    const caddy = await startCaddy(place);
    onTestFinished(() => caddy.stop('SIGKILL'));
    const settings = {
      ...(await newStore()),
      ...lnd.settings,
      ...smtp.settings,
      ...place,
      NODE_EXTRA_CA_CERTS: caddy.authority,
    };
    expect(faultsIn(await doctor(settings))).toEqual([
      expect.stringMatching(/status 502.*Start the server/),
    ]);
    expect([caddy.output().includes('502'), caddy.output().includes('/api/health')]).toEqual([
      true,
      false,
    ]);

    const server = runCommand(settings);
    onTestFinished(() => server.stop());
    await server.ready();
    const { code, stdout } = await doctor(settings);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(
        /room to receive 50,000,000 sats.*A WebSocket gets through.*accepts the connection.*No faults/s,
      ),
    ]);
  },
);

it('names each missing permission, a full channel, a proxy without WebSockets and a bad login', async () => {
  const [lnd, smtp] = [await newLnd(), await startSmtp()];
  Object.assign(lnd, {
    faults: { SendPaymentV2: 'forbidden', ListPayments: 'forbidden' },
    balanceMsat: 50_000_000_000,
  });
  const proxy = http.createServer((_request, response) => response.end('{"success":true}'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    smtp.stop();
  });
  const examined = await doctor({
    ...(await newStore({ empty: true })),
    ...lnd.settings,
    ...smtp.settings,
    SMTP_URL: smtp.settings.SMTP_URL.replace('p%40ss', 'wrong'),
    PUBLIC_URL: `http://127.0.0.1:${proxy.address().port}`,
  });
  const expected = [
    /does not allow SendPaymentV2/,
    /no room to receive/,
    /plain HTTP/,
    /WebSocket does not get through.*Upgrade/,
    /Wrong login/,
  ];
  expect([examined.code, ...faultsIn(examined)]).toEqual([
    1,
    ...expected.map((line) => expect.stringMatching(line)),
  ]);
  expect(examined.stdout).toMatch(/caution The macaroon does not allow ListPayments/);
});

it('passes a practice site that has never started, and makes no database', async () => {
  const DATA_DIR = `${scratchFolder()}/data`;
  expect([(await doctor({ DATA_DIR })).code, fs.existsSync(DATA_DIR)]).toEqual([0, false]);
});

it('goes on past a database that is down, and knows a wallet from the one that the books belong to', async () => {
  const wallet = await startWallet(new SystemClock());
  onTestFinished(() => wallet.stop());
  const down = await doctor({
    DATABASE_URL: `postgres://nobody@127.0.0.1:${await freePort()}/none`,
    ...wallet.settings,
  });
  expect(down.stdout).toMatch(
    /Check that PostgreSQL is running.*It answers, on regtest.*does not tell its room/s,
  );
  const site = await startSite({ settings: (await newLnd()).settings });
  await site.stop();
  expect(faultsIn(await doctor({ ...site.store, ...wallet.settings }))[0]).toMatch(
    /another node.*move-node/,
  );
});

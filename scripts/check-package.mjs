// Installs the package outside the checkout, as a user would, and plays a pool on what it serves.
// With no arguments it packs the current build. Any are given to `npm install` in the tarball's place.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Client } from '../testing/client.ts';
import { TestClock } from '../testing/clock.ts';
import { poolForm, upcomingGames, winners } from '../testing/pools.ts';
import { eventually } from '../testing/socket.ts';

const PASSWORD = 'a password for this check';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-package-'));
process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));

const npm = (args, cwd) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

function pack() {
  assert.ok(fs.existsSync('dist/stackwins.js'), 'Run `npm run build` first');
  const packed = npm(['pack', '--ignore-scripts', '--pack-destination', folder]);
  return path.join(folder, packed.trim().split('\n').at(-1));
}

/** Returns the installed command. */
function install(args) {
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }');
  npm(['install', '--prefix', folder, '--prefer-offline', '--no-audit', ...args], folder);
  return path.join(folder, args.includes('-g') ? 'bin' : 'node_modules/.bin', 'stackwins');
}

async function loadPages(url) {
  const page = await (await fetch(`${url}/pools`)).text();
  const assets = page.match(/\/assets\/[^"]+/g) ?? [];
  assert.ok(
    assets.some((asset) => asset.endsWith('.js')),
    'The page names no script',
  );
  for (const file of [...assets, '/service-worker.js', '/icons/any-512.png']) {
    const response = await fetch(url + file);
    await response.arrayBuffer();
    assert.ok(response.ok && !response.headers.get('content-type').includes('html'), file);
  }
}

async function playPool(url) {
  const admin = await new Client(url).signIn('login', 'admin', PASSWORD);
  const player = await new Client(url).signIn('register', 'player', PASSWORD);
  const rival = await new Client(url).signIn('register', 'rival', PASSWORD);
  const clock = new TestClock(Date.now());
  const { pool } = await player.post(
    '/api/pools',
    poolForm(clock, { games: upcomingGames(clock, 1) }),
  );
  const live = await player.socket();
  assert.ok((await live.subscribe(`pool:${pool.id}`)).success);

  for (const [entrant, side] of [
    [player, 'home'],
    [rival, 'away'],
  ]) {
    await entrant.enter(pool);
    await entrant.put(`/api/pools/${pool.id}/sheet`, winners({ g1: side }));
  }
  await admin.post(`/api/pools/${pool.id}/results`, { gameResults: { g1: 'home' } });
  await live.receives('leaderboard:updated');
  assert.equal(await player.balance(), 2 * pool.entryFee);
  assert.ok((await admin.get('/api/admin/ledger')).balanced);
}

const args = process.argv.slice(2);
const server = spawn(install(args.length > 0 ? args : [pack()]), {
  cwd: folder,
  env: {
    PATH: process.env.PATH,
    PORT: '0',
    ADMIN_PASSWORD: PASSWORD,
    METRICS_TOKEN: 'a'.repeat(16),
  },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(server, 'close');
let output = '';
server.stdout.on('data', (text) => (output += text));
try {
  const address = () => /running at (\S+)/.exec(output)?.[1];
  await eventually(() => address() ?? server.exitCode !== null, 'the server to start');
  assert.ok(address(), 'The server stopped');
  await loadPages(address());
  await playPool(address());
} catch (error) {
  console.error(output);
  throw error;
} finally {
  server.kill();
  await exited;
}
assert.equal(server.exitCode, 0);
console.log('The package installs, serves its pages and plays a pool to its prize.');

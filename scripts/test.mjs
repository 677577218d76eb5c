// Runs every suite that this machine can, and says which it cannot. In CI that is a failure, except
// for the tests on real Lightning nodes. With --nodes it runs those alone.
import { spawnSync } from 'node:child_process';
import {
  canRunNodes,
  findChromium,
  missingNodePrograms,
  postgresForTests,
} from '../testing/programs.ts';

const missing = [
  !postgresForTests() &&
    'PostgreSQL 15 or later was not found, or TEST_DATABASE is embedded, so the suites that need it do not run.',
  !findChromium() &&
    'Chromium was not found (set CHROMIUM_PATH), so the browser suites do not run.',
].filter(Boolean);

const absent = missingNodePrograms();
const onlyNodes = process.argv.includes('--nodes');

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.env.CI && missing.length > 0) {
  console.error(missing.join('\n'));
  process.exit(1);
}

if ((canRunNodes() || !onlyNodes) && !process.argv.includes('--built')) run('npm run build');

if (!onlyNodes) {
  const projects = ['domain', 'embedded', 'replays', ...(postgresForTests() ? ['postgres'] : [])];
  const suites = [`vitest run ${projects.map((name) => `--project ${name}`).join(' ')}`];
  if (findChromium()) suites.push('playwright test --project browser');
  // Side by side, each has the cores while the other waits. Their reports are printed in turn.
  run(`concurrently --group --prefix none ${suites.map((suite) => `"${suite}"`).join(' ')}`);
  // A flood can outlast the server's own time limits if it has to share the machine.
  if (postgresForTests()) run('vitest run --project faults');
}

if (canRunNodes()) {
  run('vitest run --project nodes');
  if (findChromium()) run('playwright test --project nodes');
}

for (const line of missing) console.warn(line);
if (absent.length > 0)
  console.warn(`Skipped the tests on real Lightning nodes. Not on the PATH: ${absent.join(', ')}.`);

// Runs every suite that this machine can, and says which it cannot. In CI that is a failure, except
// for the tests on real Lightning nodes. With --nodes it runs those alone.
import { spawnSync } from 'node:child_process';
import {
  canRunNodes,
  canUnshare,
  findChromium,
  findProgram,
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

const canRunHub = canRunNodes() && findProgram('albyhub') && findProgram('ip') && canUnshare();
const IN_OWN_NETWORK = `unshare --map-root-user --net sh -c '${findProgram('ip')} link set lo up && TEST_HUB=1 TEST_DATABASE=embedded vitest run --project hub'`;

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.env.CI && missing.length > 0) {
  console.error(missing.join('\n'));
  process.exit(1);
}

if (canRunNodes() || !onlyNodes) {
  const only = onlyNodes ? ' --project nodes' : '';
  if (!process.argv.includes('--built')) run('npm run build');
  run(`vitest run${only}`);
  if (canRunHub) run(IN_OWN_NETWORK);
  if (findChromium()) run(`playwright test${only}`);
}
for (const line of missing) console.warn(line);
if (absent.length > 0)
  console.warn(`Skipped the tests on real Lightning nodes. Not on the PATH: ${absent.join(', ')}.`);
else if (!canRunHub)
  console.warn('Skipped the tests on Alby Hub. They need albyhub and ip on the PATH, and unshare.');

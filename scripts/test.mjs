// Runs every suite that this machine can, and says which it cannot. In CI that is a failure.
import { spawnSync } from 'node:child_process';
import { findChromium, findPostgres } from '../testing/programs.ts';

const missing = [
  !findPostgres() && 'PostgreSQL 15 or later was not found, so the suites that need it do not run.',
  !findChromium() &&
    'Chromium was not found (set CHROMIUM_PATH), so the browser suites do not run.',
].filter(Boolean);

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.env.CI && missing.length > 0) {
  console.error(missing.join('\n'));
  process.exit(1);
}

if (!process.argv.includes('--built')) run('npm run build');
run('vitest run');
if (findChromium()) run('playwright test');
for (const line of missing) console.warn(line);

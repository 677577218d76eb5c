import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const onPath = (name) =>
  (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name));

const firstThatExists = (candidates) => candidates.find((file) => file && fs.existsSync(file));

/** The folder that holds PostgreSQL's server programs. Debian keeps them off the PATH. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = fs.existsSync(debian)
    ? fs.readdirSync(debian).filter((v) => Number(v) >= 15)
    : [];
  const initdb = firstThatExists([
    ...versions.map((version) => path.join(debian, version, 'bin/initdb')),
    ...onPath('initdb'),
  ]);
  return initdb && path.dirname(fs.realpathSync(initdb));
}

/** As `findPostgres`, unless TEST_DATABASE=embedded asks the suites to do without it. */
export const postgresForTests = () =>
  process.env.TEST_DATABASE === 'embedded' ? undefined : findPostgres();

export const findChromium = () =>
  firstThatExists([
    process.env.CHROMIUM_PATH,
    // The shell comes first, since it opens pages faster than the whole browser.
    ...['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]);

const NODE_PROGRAMS = ['btcd', 'lnd', 'lncli'];

/** The tests on real Lightning nodes find these programs on the PATH, and PostgreSQL as others do. */
export const missingNodePrograms = () =>
  NODE_PROGRAMS.filter((name) => !firstThatExists(onPath(name)));

export const canRunNodes = () => missingNodePrograms().length === 0 && Boolean(postgresForTests());

export const findProgram = (name) => firstThatExists([...onPath(name), `/usr/sbin/${name}`]);

/** Linux lets any user make namespaces, unless it has been told not to. */
export const canUnshare = () =>
  spawnSync('unshare', ['--map-root-user', '--mount', '--net', 'true']).status === 0;

import { defineConfig } from 'vitest/config';
import { NoSkipsReporter } from './testing/no-skips-reporter.ts';
import { canRunNodes, postgresForTests } from './testing/programs.ts';

const SERVER_TESTS = 'realtime-server/**/*.test.ts';
// One session cannot race itself, so these need a PostgreSQL server.
const RACE_TESTS = '**/*.race.test.ts';
const FAULT_TESTS = 'faults/*.test.ts';
// These run on both databases. Conformance plays every type of pool to its prize, so it hangs on the
// embedded database's one connection if a transaction starts a second unit of work.
const EMBEDDED_TESTS = [
  'realtime-server/**/{cli,conformance}.test.ts',
  'realtime-server/**/database/*.test.ts',
];

const hasPostgres = Boolean(postgresForTests());

// A test's server is too short-lived to repay V8's eager collecting.
const execArgv = ['--max-semi-space-size=64'];

const SHARED = { isolate: false, execArgv, testTimeout: 90_000, hookTimeout: 60_000 };

const serverProject = (name: string, include: string[], exclude: string[] = []) => ({
  test: { ...SHARED, name, include, exclude, env: { TEST_DATABASE: name } },
});

// Each file starts btcd and three LND nodes of its own, which takes a while on a busy machine.
const realNodes = {
  test: {
    ...SHARED,
    name: 'nodes',
    include: ['nodes/*.test.ts'],
    env: { TEST_DATABASE: 'postgres' },
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
};

// `scripts/test.mjs` runs this project by itself, in a network that has nothing but loopback.
const realHub = {
  test: {
    ...realNodes.test,
    name: 'hub',
    include: ['nodes/hub/*.test.ts'],
    env: { TEST_DATABASE: 'embedded' },
  },
};

// Far from New York and from UTC, so that any reliance on the machine's zone shows.
process.env.TZ ??= 'Pacific/Chatham';

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: ['default', new NoSkipsReporter()],
    projects: [
      { test: { ...SHARED, name: 'domain', include: ['{domain,web}/**/*.test.ts'] } },
      serverProject('embedded', hasPostgres ? EMBEDDED_TESTS : [SERVER_TESTS], [RACE_TESTS]),
      {
        test: {
          ...SHARED,
          name: 'replays',
          include: ['replays/*.test.ts'],
          env: { TEST_DATABASE: hasPostgres ? 'postgres' : 'embedded' },
        },
      },
      ...(hasPostgres ? [serverProject('postgres', [SERVER_TESTS, FAULT_TESTS])] : []),
      ...(canRunNodes() ? [realNodes] : []),
      ...(process.env.TEST_HUB ? [realHub] : []),
    ],
    globalSetup: 'testing/global-setup.ts',
  },
});

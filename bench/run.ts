// Measures each kind of work beside its baseline, on loopback. Arguments name the rows to run.
import os from 'node:os';
import { runSql, startPostgres } from '#testing/postgres.ts';
import { findPostgres } from '#testing/programs.ts';
import { firstScreens } from './rows/first-screen.ts';
import { manyPools } from './rows/fixtures.ts';
import { floods } from './rows/floods.ts';
import { lobby } from './rows/lobby.ts';
import { mechanicRows } from './rows/mechanics.ts';
import { reads, sheets } from './rows/requests.ts';
import { firstWeek, lastWeek } from './rows/results.ts';
import { scenarios } from './rows/scenarios.ts';
import { fanOut, memory, payments, twoServers } from './rows/sockets.ts';
import { payFirstWeek, payLastWeek } from './rows/weeks.ts';
import { startChild } from './support/child.ts';
import { openWorld } from './support/world.ts';

// These come in the order of a season, since they share one pool.
const SHARING_A_POOL = {
  firstScreens,
  sheets,
  firstWeek,
  payFirstWeek,
  reads,
  payments,
  fanOut,
  twoServers,
  memory,
  lobby,
  lastWeek,
  payLastWeek,
  scenarios,
};
const STANDING_ALONE = { manyPools, ...mechanicRows, floods };
const NAMES = Object.keys({ ...SHARING_A_POOL, ...STANDING_ALONE });

const outcomes = [];

function report({ work, unit, ours, baseline, atMost, atLeast }) {
  const figure = (value) =>
    `${value.toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${unit}`;
  const measured = baseline ? ours / baseline : ours;
  const met = atMost ? measured <= atMost : measured >= atLeast;
  const target = `${atMost ? 'at most' : 'at least'} ${baseline ? (atMost ?? atLeast) : figure(atMost)}`;
  const against = baseline ? [figure(baseline), measured.toFixed(2)] : ['', ''];
  outcomes.push(met);
  console.log(`| ${[work, figure(ours), ...against, target, met ? 'yes' : 'NO'].join(' | ')} |`);
}

const wanted = process.argv.slice(2);
const programs = findPostgres();
if (!programs || wanted.some((name) => !NAMES.includes(name))) {
  console.error(`This needs PostgreSQL 15 or later, and takes any of: ${NAMES.join(' ')}`);
  process.exit(1);
}
const chosenFrom = (rows) =>
  Object.entries(rows).flatMap(([name, measure]) =>
    wanted.length === 0 || wanted.includes(name) ? measure : [],
  );

async function measureEach(rows, world) {
  for (const measure of chosenFrom(rows)) for (const row of await measure(world)) report(row);
}

const postgres = await startPostgres(programs, { durable: true });
process.once('exit', () => postgres.stop());
process.once('SIGINT', () => process.exit(1));

const [{ server_version: version }] = await runSql(postgres.url, 'show server_version');
console.log(
  `${os.availableParallelism()} cores, Node ${process.versions.node}, PostgreSQL ${version}\n`,
);
console.log('| Work | Stackwins | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|');

if (chosenFrom(SHARING_A_POOL).length > 0) {
  const world = await openWorld(postgres, 10_000);
  // A 19th week keeps the season from ending each time that the 18th is paid.
  const pool = await world.crowdedPool({ weeklyPrizePercent: 50, lastWeek: 19 });
  const bare = await startChild('bare', world.env);
  await world.fillPicks(pool.games.slice(0, 16));
  await measureEach(SHARING_A_POOL, { ...world, postgres, pool, bare });
  await bare.stop();
  await world.stop();
}
await measureEach(STANDING_ALONE, { postgres });

console.log(`\n${outcomes.filter(Boolean).length} of ${outcomes.length} targets met`);
process.exit(outcomes.every(Boolean) ? 0 : 1);

// Measures each kind of work beside its baseline, on loopback. Arguments name the rows to run.
import os from 'node:os';
import { startPostgres } from '#testing/postgres.ts';
import { findPostgres } from '#testing/programs.ts';
import { firstScreens } from './rows/first-screen.ts';
import { floods } from './rows/floods.ts';
import { lobby } from './rows/lobby.ts';
import { reads, sheets } from './rows/requests.ts';
import { firstWeek, lastWeek } from './rows/results.ts';
import { scenarios } from './rows/scenarios.ts';
import { fanOut, memory, payments } from './rows/sockets.ts';
import { payFirstWeek, payLastWeek } from './rows/weeks.ts';
import { startChild } from './support/child.ts';
import { openWorld } from './support/world.ts';

// In the order of a season, since they share one pool.
const ROWS = {
  firstScreens,
  sheets,
  firstWeek,
  payFirstWeek,
  reads,
  payments,
  fanOut,
  memory,
  lobby,
  lastWeek,
  payLastWeek,
  scenarios,
  floods,
};

function line({ work, unit, ours, baseline, atMost, atLeast }) {
  const figure = (value) =>
    `${value.toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${unit}`;
  const measured = baseline ? ours / baseline : ours;
  const met = atMost ? measured <= atMost : measured >= atLeast;
  const target = `${atMost ? 'at most' : 'at least'} ${baseline ? (atMost ?? atLeast) : figure(atMost)}`;
  const against = baseline ? [figure(baseline), measured.toFixed(2)] : ['', ''];
  return `| ${[work, figure(ours), ...against, target, met ? 'yes' : 'NO'].join(' | ')} |`;
}

const wanted = process.argv.slice(2);
const programs = findPostgres();
if (!programs || wanted.some((name) => !(name in ROWS))) {
  console.error(
    `This needs PostgreSQL 15 or later, and takes any of: ${Object.keys(ROWS).join(' ')}`,
  );
  process.exit(1);
}

const postgres = await startPostgres(programs, { durable: true });
process.once('exit', () => postgres.stop());
process.once('SIGINT', () => process.exit(1));

const world = await openWorld(postgres, 10_000);
const [pool, bare] = [
  // A 19th week keeps the season from ending each time that the 18th is paid.
  await world.crowdedPool({ weeklyPrizePercent: 50, lastWeek: 19 }),
  await startChild('bare', world.env),
];
await world.fillPicks(pool.games.slice(0, 16));
const [{ server_version: version }] = await world.rows('show server_version');
console.log(
  `${os.availableParallelism()} cores, Node ${process.versions.node}, PostgreSQL ${version}\n`,
);
console.log('| Work | Stackwins | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|');
for (const [name, measure] of Object.entries(ROWS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const row of await measure({ ...world, postgres, pool, bare })) console.log(line(row));
}
await Promise.all([world.stop(), bare.stop()]);
process.exit();

// Plays a season of each mechanic at two sizes, each on a database and a built server of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '#domain/collections.ts';
import { copyEntries } from '../mechanics/bare.ts';
import { bracket, questions, teamWins, upsetBracket } from '../mechanics/one-sheet.ts';
import { survivor } from '../mechanics/survivor.ts';
import { inWeek, lineup, pickem, scorePrediction, series } from '../mechanics/weekly.ts';
import { startBuilt } from '../support/built-site.ts';
import { startChild } from '../support/child.ts';
import { download, request, requestJson } from '../support/clients.ts';
import { byTurns, timed } from '../support/statistics.ts';
import { openWorld } from '../support/world.ts';

const [SMALL, LARGE] = (process.env.BENCH_SIZES ?? '10000,100000').split(',').map(Number);

/** Waits until every notice of the last change has been delivered. */
export async function quiet({ rows }) {
  const waiting = 'select from broadcasts union all select from queued_notices limit 1';
  while ((await rows(waiting)).length > 0) await sleep(50);
}

/** Brings a lock forward to now, and waits for the site to reveal those picks, as it does before play. */
async function kickOff({ rows }, { id }, lock) {
  await rows(...lock);
  await rows('update pools set due_at = now() where id = $1', id);
  while ((await rows('select from pools where due_at <= now()')).length > 0) await sleep(50);
}

async function liveTable({ site, admin, rows }, pool) {
  const game = inWeek(pool, 17).at(-1);
  await rows(
    `with fixture as (
      insert into fixtures (league, season, home_team, away_team, game_time, time_confirmed, status, live_score)
      values ('nfl', 2000, 'Home', 'Away', now(), true, 'live', '{"homeScore": 7, "awayScore": 0, "detail": "Half"}')
      returning id
    ) update pool_games g set fixture_id = fixture.id, status = 'live', locks_at = p.locked_through
    from fixture, pools p where g.id = $1 and p.id = g.pool_id`,
    game.id,
  );
  await rows('update pools set live = true where id = $1', pool.id);
  return timed(async () => {
    const { entries } = await requestJson(site, 'GET', `${pool.path}/live`, admin);
    if (entries.length === 0) throw new Error('The live table is empty');
  });
}

const reading = (path) => (world, pool) =>
  timed(() => download(world.site, `${pool.path}/${path}`, world.admin));

const MECHANICS = {
  pickem: ["Pick 'Em", pickem, { 'Rank by Week': reading('rank-history') }],
  scorePrediction: ['Score prediction', scorePrediction],
  series: ['Series', series],
  lineup: ['Fantasy', lineup],
  survivor: [
    'Survivor',
    survivor,
    { 'the live table': liveTable, 'Rank by Week': reading('rank-history') },
  ],
  bracket: ['Bracket', bracket, { 'every pick as CSV': reading('export/picks') }],
  upsetBracket: ['Bracket with an upset bonus', upsetBracket],
  teamWins: ['Team wins', teamWins],
  questions: ['Prop sheet', questions],
};

/** Returns the times of one result, those of the other work, and the server's worst figures. */
async function playSeason(postgres, size, open, reads) {
  const world = await openWorld(postgres, size, startBuilt);
  const { site, admin, rows } = world;
  const { pool, prepare, early, between = [], late, last } = await open(world, world.players);
  await copyEntries(world, pool);
  await prepare?.();
  const prober = await startChild('prober', {});
  await prober.ask('watch', site.port);

  async function enter(body) {
    const time = await timed(() => request(site, 'POST', `${pool.path}/results`, admin, body));
    await quiet(world);
    return time;
  }
  const oneResult = (steps) =>
    byTurns(
      3,
      async (round) => {
        await kickOff(world, pool, steps[round].kickoff);
        return enter(steps[round].body);
      },
      (round) => timed(() => rows(...steps[round].bare)),
    );
  const results = { early: await oneResult(early) };
  const betweenMs = [];
  for (const body of [between].flat()) betweenMs.push(await enter(body));
  const others = between.length === 0 ? {} : { 'the weeks or rounds in between': sum(betweenMs) };
  await rows('vacuum analyze pool_participants, bare_entries');
  results.late = await oneResult(late);
  for (const [name, read] of Object.entries({
    'the leaderboard': reading('leaderboard'),
    ...reads,
  }))
    others[name] = await read(world, pool);
  if (last) {
    others['the last results and the payout'] = await enter(last);
    const { status } = (await requestJson(site, 'GET', pool.path, admin)).pool;
    if (status !== 'completed') throw new Error(`The pool is ${status}`);
  }

  const worst = { stall: Number(await prober.ask('longest')), memory: site.peakMemory() };
  await prober.stop();
  await world.stop();
  return { results, others, ...worst };
}

const rowsOf = ([title, open, reads]) =>
  async function measure({ postgres }) {
    const small = await playSeason(postgres, SMALL, open, reads);
    const large = await playSeason(postgres, LARGE, open, reads);
    const [few, many] = [SMALL, LARGE].map((size) => size.toLocaleString('en-US'));
    const againstBare = ({ results }, size) =>
      Object.entries(results).map(([when, times]) => ({
        work: `${title}, one ${when} result, ${size} entries`,
        unit: 'ms',
        atMost: 2,
        ...times,
      }));
    const timesOf = ({ results, others }) => ({ 'one late result': results.late.ours, ...others });
    const growth = Object.entries(timesOf(large)).map(([work, ours]) => ({
      work: `${title}, ${work}, ${many} entries against ${few}`,
      unit: 'ms',
      atMost: 12,
      ours,
      baseline: timesOf(small)[work],
    }));
    return [
      ...againstBare(small, few),
      ...againstBare(large, many),
      ...growth,
      {
        work: `${title}, the longest stall, ${many} entries`,
        unit: 'ms',
        atMost: 250,
        ours: large.stall,
      },
      {
        work: `${title}, peak memory, ${many} entries`,
        unit: 'MB',
        atMost: 512,
        ours: large.memory,
      },
    ];
  };

export const mechanicRows = Object.fromEntries(
  Object.entries(MECHANICS).map(([name, mechanic]) => [name, rowsOf(mechanic)]),
);

import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '#domain/time/display.ts';
import { asResults, ncaaField, wholeBracket } from '#testing/fields.ts';
import { request, requestJson } from '../support/clients.ts';
import { timed } from '../support/statistics.ts';
import { homeWins } from './results.ts';

async function lockedWeek(world) {
  const { site, rows } = world;
  const pool = await world.crowdedPool({ weeks: 1, confidence: true });
  await world.fillPicks(pool.games);
  await rows(
    `update user_picks set confidence = 1 + floor(random() * 16) where game_id = any($1)`,
    pool.games.map(({ id }) => id),
  );
  await rows(
    `update pool_games set locks_at = now() - interval '1 hour', pick_deadline = now() - interval '1 hour' where pool_id = $1`,
    pool.id,
  );
  await homeWins({ ...world, pool }, pool.games.slice(0, 1));
  await site.ask('drain');

  return pool;
}

/** Each bracket has random picks in its last 15 games, so that hardly any two are alike. */
async function lastSixteen(world) {
  const { site, admin, rows } = world;
  const setup = { teams: ncaaField(), pickDeadline: new Date(Date.now() + DAY).toISOString() };
  const pool = await world.crowdedPool({ weeks: 0, poolType: 'march-madness', setup });
  const real = wholeBracket(ncaaField(), 'top', null);
  const sheets = pool.entryIds.map((entry) => {
    const left = real.slice(32, 48).map(({ team }) => team);
    const late = real.slice(48).map((pick) => {
      const team = left.splice(0, 2)[Math.round(Math.random())];
      left.push(team);
      return { ...pick, team };
    });
    return { entry, picks: asResults([...real.slice(0, 48), ...late]).bracketResults };
  });
  await rows(
    `insert into entry_sheets (participant_id, picks, submitted_at, updated_at)
    select entry, picks, now(), now() from jsonb_to_recordset($1) as (entry uuid, picks jsonb)`,
    JSON.stringify(sheets),
  );
  await rows('analyze');
  await requestJson(site, 'POST', `${pool.path}/results`, admin, asResults(real.slice(0, 48)));
  await site.ask('drain');
  return pool;
}

/** Counts 15 undecided games, while another caller checks that the server still answers. */
async function count({ site, admin, rows }, pool, table) {
  const [times, waits] = [[], []];
  for (let round = 0; round < 5; round++) {
    await rows('update pools set standings_version = standings_version + 1 where id = $1', pool.id);
    const state = { counting: true };
    const watching = (async () => {
      while (state.counting) {
        waits.push(await timed(() => request(site, 'GET', '/api/health', admin)));
        await sleep(10);
      }
    })();
    times.push(await timed(() => requestJson(site, 'GET', `${pool.path}/scenarios?week=1`, admin)));
    state.counting = false;
    await watching;
  }
  return [
    {
      work: `The ways to finish first in ${table}`,
      unit: 'ms',
      ours: times.toSorted((a, b) => a - b)[2],
      atMost: 2000,
    },
    {
      work: 'The longest wait of another request meanwhile',
      unit: 'ms',
      ours: Math.max(...waits),
      atMost: 250,
    },
  ];
}

export const scenarios = async (world) => [
  ...(await count(world, await lockedWeek(world), 'a week')),
  ...(await count(world, await lastSixteen(world), 'a bracket')),
];

import { setTimeout as sleep } from 'node:timers/promises';
import { request, requestJson } from '../support/clients.ts';
import { homeWins, timed } from './results.ts';

/** Counts a week's 15 undecided games, while another caller checks that the server still answers. */
export async function scenarios(world) {
  const { site, admin, rows } = world;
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
      work: 'What do I need, 15 games left',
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

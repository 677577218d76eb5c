import { asResults, ncaaField, wholeBracket } from '#testing/fields.ts';
import { DAY } from '#domain/time/display.ts';
import { homeWins } from '../../bench/rows/results.ts';
import { exchange, request, requestJson } from '../../bench/support/clients.ts';
import { outcomeOf, tally, times } from './site.ts';

/** One entrant asks ten times at once for the picks of 1,000 entrants over 17 weeks. */
export async function longLists(world) {
  const { site, players } = world;
  const pool = await world.crowdedPool({ entrants: players.slice(0, 1000) });
  const played = pool.games.slice(0, 17 * 16);
  await world.fillPicks(played);
  await homeWins({ ...world, pool }, played);
  const path = `${pool.path}/picks/all?limit=1000`;

  return async () => {
    const answers = await times(10, () => exchange(site, 'GET', path, players[0]));
    const sizes = answers.map(({ chunks }) => Buffer.concat(chunks).length);
    return { path, answers: tally(answers.map(({ status }) => status)), sizes };
  };
}

const VIEWERS = 150;
const RESULTS = 3;

/** After each result in a bracket of 10,000, 150 viewers read what "Everyone's Picks" reads. */
export async function bracketViewers(world) {
  const { site, admin, players, rows } = world;
  const pool = await world.crowdedPool({
    weeks: 0,
    poolType: 'march-madness',
    setup: { teams: ncaaField(), pickDeadline: new Date(Date.now() + DAY).toISOString() },
  });
  const brackets = ['top', 'bottom'].map((side) => wholeBracket(ncaaField(), side, null));
  await rows(
    `insert into entry_sheets (participant_id, picks, submitted_at, updated_at)
    select id, $2::jsonb -> (seat % 2)::int, now(), now() from pool_participants where pool_id = $1`,
    pool.id,
    JSON.stringify(brackets.map((picks) => asResults(picks).bracketResults)),
  );
  await rows('analyze');
  const readsOf = (viewer) =>
    ['splits', 'leaderboard', `picks/all?limit=1&entryId=${pool.entryIds[viewer]}`].map((what) =>
      outcomeOf(site, 'GET', `${pool.path}/${what}`, players[viewer]),
    );

  return async () => {
    // They open the page one by one, and then each result has them all read again at once.
    for (let viewer = 0; viewer < VIEWERS; viewer++) await Promise.all(readsOf(viewer));
    const outcomes = [];
    for (const result of brackets[0].slice(0, RESULTS)) {
      await request(site, 'POST', `${pool.path}/results`, admin, asResults([result]));
      outcomes.push(...(await times(VIEWERS, (viewer) => Promise.all(readsOf(viewer)))).flat());
    }
    const { splits } = await requestJson(site, 'GET', `${pool.path}/splits`, players[0]);
    return { answers: tally(outcomes), splits };
  };
}

// These mechanics keep one sheet for each entry. Their baseline has a row for each choice instead.
import { DAY } from '#domain/time/display.ts';
import { asResults, CLUBS, mlbLines, ncaaField, wholeBracket } from '#testing/fields.ts';
import { requestJson } from '../support/clients.ts';

const DISTINCT_SHEETS = 200;

/** A right choice scores, and a wrong one lowers the most that its entry can still score. */
const BARE_RESULT = `
  update bare_entries e set current_score = current_score + 100 * (choice = $2)::int,
    max_score = max_score - 100 * (choice <> $2)::int
  from bare_choices where e.id = participant_id and key = $1 and choice = any($3)`;

const coinToss = (heads, tails) => (Math.random() < 0.5 ? heads : tails);

/** One entrant saves each random sheet through the site, and the copies are dealt out in turn. */
async function dealSheets(world, entrants, { setup, randomPicks, ...terms }) {
  const { site, rows } = world;
  const pickDeadline = new Date(Date.now() + DAY).toISOString();
  const pool = await world.crowdedPool({
    entrants,
    weeks: 0,
    ...terms,
    setup: { ...setup, pickDeadline },
  });
  for (const player of entrants.slice(0, DISTINCT_SHEETS))
    await requestJson(site, 'PUT', `${pool.path}/sheet`, player, { picks: randomPicks() });
  await rows('drop table if exists dealt');
  await rows(
    `create table dealt as select row_number() over () - 1 as turn, picks from entry_sheets
    where participant_id in (select id from pool_participants where pool_id = $1)`,
    pool.id,
  );
  await world.fill(
    `insert into entry_sheets (participant_id, picks, submitted_at, updated_at)
    select e.id, picks, now(), now() from pool_participants e join dealt on turn = seat % $2
    where pool_id = $1 on conflict do nothing`,
    pool.id,
    DISTINCT_SHEETS,
  );
  return pool;
}

/** `steps` name the `key` that each result decides, the `choice` that it makes right, and the `wrong` one. */
function withBareChoices({ rows }, pool, field, { early, late, ...more }) {
  async function prepare() {
    await rows(
      `create table bare_choices as select participant_id, key, picks->key->>'${field}' as choice
      from entry_sheets join bare_entries e on e.id = participant_id, unnest($1::text[]) key`,
      [...early, ...late].map(({ key }) => key),
    );
    await rows('create index on bare_choices (key)');
    await rows('vacuum analyze bare_choices');
  }
  const kickoff = [
    'update pool_boards set locks_at = least(locks_at, now()) where pool_id = $1',
    pool.id,
  ];
  const withBare = ({ key, choice, wrong, body }) => ({
    kickoff,
    body,
    bare: [BARE_RESULT, key, choice, [choice, wrong]],
  });
  return { pool, prepare, early: early.map(withBare), late: late.map(withBare), ...more };
}

export async function bracket(world, entrants, terms = {}) {
  const real = wholeBracket(ncaaField(), 'top', null);
  const beaten = wholeBracket(ncaaField(), 'bottom', null);
  function randomPicks() {
    const left = real.slice(0, 32).flatMap(({ team }, at) => [team, beaten[at].team]);
    return real.map((pick) => {
      left.push(coinToss(...left.splice(0, 2)));
      return { ...pick, team: left.at(-1) };
    });
  }
  const setup = { teams: ncaaField() };
  const pool = await dealSheets(world, entrants, {
    poolType: 'march-madness',
    setup,
    randomPicks,
    ...terms,
  });
  const steps = real.map((game, at) => ({
    key: game.gameId,
    choice: game.team,
    wrong: (at < 32 ? beaten[at] : real[2 * (at - 32) + 1]).team,
    body: asResults([game]),
  }));
  return withBareChoices(world, pool, 'team', {
    early: steps.slice(0, 4),
    between: asResults(real.slice(0, 56)),
    late: steps.slice(56, 60),
    last: asResults(real),
  });
}

/** With an upset bonus, the most that an entry can score is worked out from its whole bracket. */
export async function upsetBracket(world, entrants) {
  const season = await bracket(world, entrants, { upsetBonus: true });
  if (!season.pool.scoringRules.upsetBonus) throw new Error('The pool has no upset bonus');
  return season;
}

export async function teamWins(world, entrants) {
  const pool = await dealSheets(world, entrants, {
    poolType: 'mlb-season',
    setup: { teams: mlbLines() },
    randomPicks: () => CLUBS.map((team) => ({ team, side: coinToss('over', 'under') })),
  });
  const over = (teams) => ({
    teamWins: Object.fromEntries(teams.map((team) => [team, { wins: 90, losses: 60 }])),
  });
  const steps = CLUBS.map((team) => ({
    key: team,
    choice: 'over',
    wrong: 'under',
    body: over([team]),
  }));
  return withBareChoices(world, pool, 'side', {
    early: steps.slice(0, 4),
    between: over(CLUBS.slice(0, 25)),
    late: steps.slice(25, 29),
  });
}

export async function questions(world, entrants) {
  const keys = Array.from({ length: 30 }, (_, at) => `Q${at + 1}`);
  const pool = await dealSheets(world, entrants, {
    poolType: 'prop-sheet',
    setup: {
      questions: keys.map((key) => ({ question: `${key}?`, choices: ['Yes', 'No'], points: 1 })),
    },
    randomPicks: () => keys.map((questionId) => ({ questionId, choice: coinToss('Yes', 'No') })),
  });
  const yes = (some) => ({ answers: Object.fromEntries(some.map((key) => [key, ['Yes']])) });
  const steps = keys.map((key) => ({ key, choice: 'Yes', wrong: 'No', body: yes([key]) }));
  return withBareChoices(world, pool, 'choice', {
    early: steps.slice(0, 4),
    between: yes(keys.slice(0, 25)),
    late: steps.slice(25, 29),
  });
}

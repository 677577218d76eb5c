import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { sum } from '#domain/collections.ts';
import { startPostgres } from '#testing/postgres.ts';
import { findPostgres } from '#testing/programs.ts';
import { requestJson } from '../bench/support/clients.ts';
import { allowedBodies, signedOutBodies } from './floods/bodies.ts';
import { endlessLines, sprawlingWorkbooks } from './floods/files.ts';
import { bracketViewers, longLists } from './floods/reads.ts';
import { registrations } from './floods/registrations.ts';
import { openFloodSite, outcomeOf, tally } from './floods/site.ts';

let postgres, world;

beforeAll(async () => {
  postgres = await startPostgres(findPostgres());
  world = await openFloodSite(postgres);
});

afterAll(async () => {
  await world?.stop();
  postgres?.stop();
});

afterEach(() => world.restart());

/** Gives what the flood saw, once the server has survived it and saved the bystander's every pick. */
async function survives(prepare) {
  const { site, quiet, bystander } = world;
  const readSheet = () => requestJson(site, 'GET', `${quiet.path}/sheet`, bystander);
  const flood = await prepare(world);
  const before = await readSheet();

  const { seen, saves } = await world.whilePicking(flood);

  expect(Object.keys(tally(saves))).toEqual(['200']);
  expect((await readSheet()).version).toBe(before.version + saves.length);
  expect(await outcomeOf(site, 'GET', '/api/health')).toBe('200');
  expect(site.command.output.stdout).not.toContain('"level":');
  return seen;
}

it.each([
  ['a small workbook that lists a vast sheet 200 times', sprawlingWorkbooks],
  ['5 MB of text with no line break', endlessLines],
])('refuses %s', async (_what, prepare) => {
  const outcomes = Object.keys(await survives(prepare));
  expect(outcomes.filter((outcome) => !/^(?:4\d\d|503) /.test(outcome))).toEqual([]);
  // At least one was read, and did not merely find the readers busy.
  expect(outcomes).toContainEqual(expect.stringMatching(/^4(?!29)/));
});

it("answers ten requests at once for a season's picks in short pages that miss nothing", async () => {
  const { path, answers, sizes } = await survives(longLists);
  expect(answers).toEqual({ 200: 10 });
  expect(Math.max(...sizes)).toBeLessThan(2_100_000);

  const [entryIds, pickIds] = [[], new Set()];
  for (let cursor = 0; cursor !== null;) {
    const page = await requestJson(world.site, 'GET', `${path}&cursor=${cursor}`, world.players[1]);
    entryIds.push(...page.entrants.map(({ entryId }) => entryId));
    for (const { id } of page.picks) pickIds.add(id);
    expect(page.submitted).toBe(272_000);
    cursor = page.nextCursor;
  }
  expect([entryIds.length, new Set(entryIds).size, pickIds.size]).toEqual([1000, 1000, 272_000]);
});

it('answers 150 viewers after each result in a bracket of 10,000', async () => {
  const { answers, splits } = await survives(bracketViewers);
  expect(answers).toEqual({ 200: 3 * 150 * 3 });
  expect(splits).toHaveLength(63);
  expect(splits.slice(2, 4).map(({ sides }) => sides)).toMatchObject([
    [
      { name: 'East 12', picks: 5000, isCorrect: false },
      { name: 'East 5', picks: 5000, isCorrect: true },
    ],
    [
      { picks: 5000, isCorrect: null },
      { picks: 5000, isCorrect: null },
    ],
  ]);
});

it('refuses 1,000 signed-out bodies of 1 MB before they end', async () => {
  const { login, states } = await survives(signedOutBodies);
  expect(states).toEqual([{ 413: 500 }, { 401: 500 }]);
  expect(login).toBe('401 invalid_credentials');
});

it('holds 64 MB of unfinished bodies at most, and still takes picks and logins', async () => {
  const { login, states, heldBytes } = await survives(allowedBodies);
  expect(login).toBe('401 invalid_credentials');
  const [visitors, oneAccount] = heldBytes;
  expect(Math.max(visitors, oneAccount)).toBeLessThanOrEqual(16 * 2 ** 20);
  expect(sum(heldBytes)).toBeGreaterThan(32 * 2 ** 20);
  expect(['429', '503', 'closed', 'held']).toEqual(
    expect.arrayContaining(states.flatMap(Object.keys)),
  );
});

it('registers 1,000 people at once, and serves a page without making it wait for them', async () => {
  const { answers, page, answeredBeforePage } = await survives(registrations);
  expect([answers, page]).toEqual([{ 200: 1000 }, '200']);
  expect(answeredBeforePage).toBeLessThan(500);
});

import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { ncaaField, sheetForm } from '#testing/fields.ts';
import { finalScores, openAny } from '#testing/mechanics.ts';
import { game, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ clock: new TestClock('2050-09-01T12:00:00Z') });

const CUP = [
  { name: 'Semifinals', games: 2 },
  { name: 'Final', multiplier: 3, games: 1 },
];
const inRound = (gameId, week, hours, more) =>
  game(gameId, `${gameId} Away`, `${gameId} Home`, site.clock.in(hours * HOUR), { week, ...more });
const semifinals = () => [inRound('s1', 'Semifinals', 24), inRound('s2', 'Semifinal Round', 25)];
const openCup = (form) =>
  openAny(site, { poolType: 'random-sports-pickem', rounds: CUP, games: semifinals(), ...form });
const add = ({ tryEdit }, ...games) => tryEdit({ games, base: { games: [] } });
const waits = ({ waitingFor }) => waitingFor.map(({ need, week }) => `${need} ${week}`);
const home = (...gameIds) => gameIds.map((gameId) => ({ gameId, pick: 'home' }));

it('multiplies each round, waits for the last by name, and only then pays', async () => {
  const cup = await openCup();
  const { players, save, results, column, gains, picksOf } = cup;
  await save(players[0], home('s1', 's2'));
  await site.goTo(site.clock.in(2 * DAY));
  const { pool } = await results({ gameResults: { s1: 'home', s2: 'home' } });
  expect([pool.status, waits(pool)]).toEqual(['active', ['games Final']]);

  expect((await add(cup, inRound('f', 'Final', 24))).status).toBe(200);
  await save(players[1], home('f'));
  await results({ gameResults: { f: 'home' } });
  expect([await column('score'), await gains()]).toEqual([
    [2, 3],
    [0, 2000],
  ]);
  expect((await picksOf(players[1]))[0].pointsAwarded).toBe(3);
});

it('waits for a round that is short of its games, until a later one locks', async () => {
  const { results, current } = await openCup({
    games: [inRound('s1', 'Semifinals', 24), inRound('f', 'Final', 72)],
  });
  expect(waits((await results({ gameResults: { s1: 'home' } })).pool)).toEqual([
    'games Semifinals',
    'picks Final',
  ]);
  await site.goTo(site.clock.in(3 * DAY));
  expect(waits(await current())).toEqual(['results Final']);
});

it('takes a late game in a round that has begun, up to its declared number', async () => {
  const cup = await openCup({ games: semifinals().slice(0, 1) });
  await site.goTo(site.clock.in(DAY));
  expect((await add(cup, inRound('s2', 'Semifinals', 5))).status).toBe(200);
  expect((await add(cup, inRound('s3', 'Semifinals', 6))).body.message).toBe(
    'Semifinals has room for 2 games, not 3',
  );
});

it('has a table and a prize for each round, and multiplies predicted scores too', async () => {
  const games = [...semifinals(), inRound('f', 'Final', 72)];
  const { path, creator, players, save, results, gains } = await openCup({
    poolType: 'soccer-pickem',
    games,
    weeklyPrizePercent: 50,
  });
  await save(players[0], [{ gameId: 's1', predictedHomeScore: 1, predictedAwayScore: 0 }]);
  await save(players[1], [{ gameId: 'f', predictedHomeScore: 2, predictedAwayScore: 0 }]);
  await results(finalScores({ s1: [3, 0], s2: [0, 0] }));
  expect(await gains()).toEqual([500, 0]);
  await results(finalScores({ f: [2, 0] }));
  expect((await creator.get(`${path}/leaderboard?week=Final`)).entries[0]).toMatchObject({
    score: 15,
    prize: 500,
  });
});

it("puts the tiebreaker on the last round's game, once there is one", async () => {
  const cup = await openCup({ tiebreakerQuestion: 'Points in the final?' });
  const flagged = async () =>
    (await cup.creator.get(`${cup.path}/games`)).games.flatMap((one) =>
      one.isTiebreaker ? one.gameId : [],
    );
  expect(await flagged()).toEqual([]);
  await add(cup, inRound('f', 'Final', 72));
  expect(await flagged()).toEqual(['f']);
});

it('freezes the rounds at the first entry', async () => {
  const { tryEdit } = await openCup();
  expect((await tryEdit({ rounds: CUP })).status).toBe(200);
  expect((await tryEdit({ rounds: [CUP[0], { ...CUP[1], multiplier: 9 }] })).body.code).toBe(
    'terms_frozen',
  );
});

it.each([
  ['a game in no round', () => ({ games: [inRound('q', 'Quarterfinals', 24)] }), 'games.0.week'],
  ['two rounds of one name', () => ({ rounds: [...CUP, { name: 'finals' }] }), 'rounds.2.name'],
  [
    'a multiplier of 0',
    () => ({ rounds: [{ name: 'Semifinals', multiplier: 0 }] }),
    'rounds.0.multiplier',
  ],
  ['rounds in a bracket', () => sheetForm(site.clock, 'march-madness', ncaaField()), 'rounds'],
])('refuses %s', async (_what, more, field) => {
  const form = poolForm(site.clock, { rounds: CUP, games: semifinals(), ...more() });
  expect(Object.keys((await site.admin.send('POST', '/api/pools', form)).body.fields)).toEqual([
    field,
  ]);
});

it("ranks a bowl pool's whole slate, keeps each bowl's name, and ends with the last", async () => {
  const games = [
    inRound('a', 'Week 1', 24, { title: 'Sun Bowl' }),
    inRound('b', 'Postseason', 24 * 20),
  ];
  const { path, creator, players, save, trySave, results, tryEdit, gains } = await openAny(site, {
    poolType: 'bowl-pickem',
    games,
  });
  const ranked = (a, b) => [
    { gameId: 'a', pick: 'home', confidence: a },
    { gameId: 'b', pick: 'home', confidence: b },
  ];
  expect((await trySave(players[0], ranked(1, 1))).status).toBe(400);
  await save(players[0], ranked(2, 1));
  await save(players[1], ranked(1, 2));
  await tryEdit({ games: games.map(({ title: _title, ...untitled }) => untitled) });
  expect((await creator.get(`${path}/games`)).games[0]).toMatchObject({
    title: 'Sun Bowl',
    week: 'Bowls',
    neutralSite: true,
  });
  await results({ gameResults: { a: 'home', b: 'away' } });
  expect(await gains()).toEqual([2000, 0]);
});

describe('soccer', () => {
  const match = (gameId, week, hours = 24) =>
    game(gameId, 'Dortmund', 'Bayern', site.clock.in(hours * HOUR), { week });
  const predict = (predictedHomeScore, predictedAwayScore) => [
    { gameId: 'm', predictedHomeScore, predictedAwayScore },
  ];

  it('names the home team and its goals first, in picks and in the log', async () => {
    const { players, save, results, log } = await openAny(site, {
      poolType: 'soccer-pickem',
      games: [match('m', 'Matchday 1')],
    });
    const { picks } = await save(players[0], predict(2, 1));
    expect(picks[0]).toMatchObject({ slotName: 'Bayern – Dortmund', pick: 'Bayern 2-1 Dortmund' });
    await results(finalScores({ m: [3, 0] }));
    expect(await log()).toContain('Bayern – Dortmund: Bayern won (3-0)');
  });

  it.each([
    [
      [2, 1],
      [4, 3, 2, 0],
    ],
    [
      [1, 1],
      [0, 0, 0, 2],
    ],
  ])('scores 2, 3 and 4 when a game ends %j', async (result, scores) => {
    const tiers = { outcomePoints: 2, differencePoints: 3, exactScorePoints: 4 };
    const { players, save, results, column } = await openAny(site, {
      poolType: 'soccer-pickem',
      entrants: 4,
      games: [match('m', 'Matchday 1')],
      ...tiers,
    });
    for (const [at, guess] of [
      [2, 1],
      [1, 0],
      [3, 0],
      [0, 0],
    ].entries())
      await save(players[at], predict(...guess));
    await results(finalScores({ m: result }));
    expect(await column('score')).toEqual(scores);
  });

  it.each([
    ['Matchday 3', 'Week 4', 'Matchday 4'],
    ['Week 3', 'Matchday 4', 'Week 4'],
  ])('adds to %s what is sent as %s under %s', async (first, sent, stored) => {
    const pool = await openAny(site, {
      poolType: 'soccer-pickem',
      lastWeek: 4,
      games: [match('m', first)],
    });
    await add(pool, match('n', sent, 24 * 8));
    expect((await pool.creator.get(`${pool.path}/games`)).games.map(({ week }) => week)).toEqual([
      first,
      stored,
    ]);
  });

  it('takes a difference of 0 points for no change to a pool that has none', async () => {
    const { tryEdit } = await openAny(site, {
      poolType: 'soccer-pickem',
      games: [match('m', 'Matchday 1')],
    });
    expect([
      (await tryEdit({ differencePoints: 0 })).status,
      (await tryEdit({ differencePoints: 3 })).status,
    ]).toEqual([200, 409]);
  });
});

describe('once someone has joined, a creator', () => {
  it('cannot start a later round while an earlier one is short of games', async () => {
    const cup = await openCup({ games: semifinals().slice(0, 1) });
    const final = inRound('f', 'Final', 30);
    expect((await add(cup, final)).body.message).toMatch(/^Semifinals is still short of games/);
    expect((await add(cup, final, inRound('s2', 'Semifinals', 25))).status).toBe(200);
  });

  it('cannot put an awaited tiebreaker on an earlier round', async () => {
    const { tryEdit } = await openCup({ tiebreakerQuestion: 'Points in the final?' });
    const [first, second] = semifinals();
    const { body } = await tryEdit({ games: [{ ...first, isTiebreaker: true }, second] });
    expect(body.code).toBe('terms_frozen');
  });
});

it("multiplies an auto-pick's points too, when the result is what locks its game", async () => {
  const rounds = [{ name: 'Semifinals', multiplier: 2, games: 2 }];
  const { results, column } = await openCup({ rounds, autoPickWeeks: 1 });
  await results({ gameResults: { s1: 'home' } });
  expect(await column('score')).toEqual([2, 2]);
});

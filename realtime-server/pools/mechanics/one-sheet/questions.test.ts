import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { openAny } from '#testing/mechanics.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const COIN = { question: 'Coin?', choices: ['Heads', 'Tails'], points: 1 };
const MVP = { question: 'MVP?', choices: ['Allen', 'Hurts', 'Void'], points: 3 };

const formOf = (questions) => ({
  poolType: 'prop-sheet',
  games: [],
  setup: { questions, pickDeadline: site.clock.in(DAY) },
});
const answers = (...choices) => choices.map((choice, at) => ({ questionId: `Q${at + 1}`, choice }));

it('scores several right answers and a void question, and ends with the last result', async () => {
  const { players, save, results, column, gains } = await openAny(site, {
    entrants: 3,
    ...formOf([COIN, MVP]),
  });
  for (const [at, mvp] of ['allen', 'Hurts', 'Void'].entries())
    await save(players[at], answers('Heads', mvp));
  expect((await results({ answers: { Q2: ['Allen', 'Void'] } })).pool.status).toBe('active');
  expect([await column('score'), await column('maxScore')]).toEqual([
    [3, 0, 3],
    [4, 1, 4],
  ]);
  await results({ answers: { Q1: 'void' } });
  expect(await gains()).toEqual([1500, 0, 1500]);
});

it('keeps an answer with its question when they are reordered, and clears one that is reworded', async () => {
  const { players, save, trySave, tryEdit, picksOf } = await openAny(site, formOf([COIN, MVP]));
  await save(players[0], answers('Heads', 'Hurts'));
  await tryEdit(formOf([MVP, { ...COIN, question: 'Not the coin?' }]));
  expect(
    (await picksOf(players[0])).map(({ key, slotName, pick }) => [key, slotName, pick]),
  ).toEqual([['Q1', 'MVP?', 'Hurts']]);
  const late = [{ questionId: 'Q2', question: 'Coin?', choice: 'Heads' }];
  expect((await trySave(players[0], late)).body.message).toBe('"Coin?" has been changed or moved');
});

it('says that it is waiting for its questions', async () => {
  const { pool } = await openAny(site, { poolType: 'prop-sheet', games: [] });
  expect(pool.waitingFor[0].message).toBe('Waiting for the creator to add the questions.');
});

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

it('takes 100 questions, and 200 choices', async () => {
  const questions = many(100, (at) => ({
    question: `Q ${at}?`,
    choices: many(at ? 2 : 200, String),
  }));
  const { players, save } = await openAny(site, formOf(questions));
  expect((await save(players[0], answers('199'))).picks).toHaveLength(1);
});

it.each([
  [[{ ...COIN, choices: ['Heads'] }], /at least 2 choices/],
  [[{ ...COIN, choices: ['Heads', 'heads'] }], /has the choice "Heads" twice/],
  [[{ ...COIN, choices: many(201, String) }], /at most 200 choices/],
  [[COIN, COIN], /is asked twice/],
  [many(101, (at) => ({ ...COIN, question: `Q ${at}?` })), /at most 100 questions/],
])('refuses unplayable questions (%#)', async (questions, message) => {
  expect(
    (await site.admin.send('POST', '/api/pools', poolForm(site.clock, formOf(questions)))).body
      .message,
  ).toMatch(message);
});

describe('pasted questions', () => {
  const read = (text) => site.admin.send('POST', '/api/setups/preview?poolType=prop-sheet', text);
  const EXPECTED = [
    { question: 'Coin toss?', choices: ['Heads', 'Tails'], points: 1 },
    { question: 'Who wins, in the end?', choices: ['Eagles', 'Kansas City', 'Nobody'], points: 2 },
  ];

  it.each([
    'Coin toss?\nHeads\nTails\n\nWho wins, in the end? (2 points)\nEagles\nKansas City\nNobody',
    'Coin toss?\r\nHeads\r\nTails\r\nWho wins, in the end? 2 pts\r\nEagles\r\nKansas City\r\nNobody\r\n',
    '1. Coin toss?\n  a) Heads\n  b) Tails\n2. Who wins, in the end? [2 pts]\n  a) Eagles\n  b) Kansas City\n  c) Nobody',
    'Coin toss?\n\n- Heads\n- Tails\n\nWho wins, in the end? (2 points)\n\n• Eagles\n• Kansas City\n• Nobody',
    'Coin toss? Heads/Tails\nWho wins, in the end? (2 points) Eagles / Kansas City / Nobody',
    'Coin toss? Heads or Tails\nWho wins, in the end? (2 points) Eagles, Kansas City, or Nobody',
    'Coin toss? | Heads | Tails\nWho wins, in the end? (2 points) | Eagles | Kansas City | Nobody',
    'Question\tPoints\tChoice 1\tChoice 2\tChoice 3\nCoin toss?\t\tHeads\tTails\nWho wins, in the end?\t2\tEagles\tKansas City\tNobody',
    'Question,Choices,Points\nCoin toss?,Heads / Tails,1\n"Who wins, in the end?","Eagles, Kansas City, Nobody",2',
    'Category;Nominee;Points\nCoin toss?;Heads;1\n;Tails;\nWho wins, in the end?;Eagles;2\n;Kansas City;\n;Nobody;',
  ])('are read from %j', async (text) => {
    expect((await read(text)).body).toMatchObject({ teams: EXPECTED, problems: [] });
  });

  it('name the row of one that cannot be played', async () => {
    const { body } = await read(
      'Coin toss?\nHeads\nTails\n\nFirst song?\n\nWho wins? (1.5 points)\nUs\nThem',
    );
    expect([body.teams.length, body.problems.map(({ row }) => row)]).toEqual([1, [5, 7]]);
  });
});

it("scores a pool that was once a Pick 'Em with a void game", async () => {
  const { path, players, save, results, tryEdit, column, pool } = await openAny(site, {
    entrants: 1,
  });
  const [player] = players;
  await save(player, [{ gameId: 'g1', pick: 'home' }]);
  await results({ gameResults: { g1: 'void' } });
  await player.post(`${path}/leave`);
  expect((await tryEdit(formOf([COIN, MVP]))).status).toBe(200);

  await player.enter(pool);
  await save(player, answers('Heads', 'Allen'));
  await results({ answers: { Q2: ['Allen'] } });
  expect(await column('score')).toEqual([3]);
});

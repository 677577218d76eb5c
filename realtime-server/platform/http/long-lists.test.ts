import { expect, it, vi } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { ENGINES } from '#server/pools/mechanics/registry.ts';
import { game, openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { eventually } from '#testing/socket.ts';
import { beginRequest } from '#testing/unfinished-request.ts';

const site = siteForFile();

async function pagesOf(client, path) {
  const pages = [await client.get(path)];
  while (pages.at(-1).nextCursor)
    pages.push(await client.get(`${path}&cursor=${pages.at(-1).nextCursor}`));
  return pages;
}

const longName = (name) => name.padEnd(100, '球');

/** Few picks, but each of them long. */
const wordyGames = (count) =>
  Array.from({ length: count }, (_, n) =>
    game(`g${n}`, longName(`Away ${n}`), longName(`Home ${n}`), site.clock.in(DAY)),
  );

it('cuts a page of picks by its bytes, and by none that are hidden', async () => {
  const games = wordyGames(500);
  const { path, players, creator } = await openPool(site, { entrants: 5, games });
  const sheet = winners(Object.fromEntries(games.map(({ gameId }) => [gameId, 'home'])));
  for (const player of players) await player.put(`${path}/sheet`, sheet);
  const grid = `${path}/picks/all?limit=1000`;
  expect(await pagesOf(creator, grid)).toMatchObject([{ entrants: { length: 5 }, picks: [] }]);

  await site.goTo(games[0].gameTime);
  const pages = await pagesOf(creator, grid);

  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) {
    expect(Buffer.byteLength(JSON.stringify(page.picks))).toBeLessThan(2_000_000);
    expect([page.picks.length, page.submitted]).toEqual([500 * page.entrants.length, 2500]);
  }
  const listed = pages.flatMap(({ entrants }) => entrants.map(({ userId }) => userId));
  expect(listed).toEqual(players.map(({ id }) => id));
});

it('cuts a page of chat by its bytes', async () => {
  const { path, creator } = await openPool(site);
  const texts = Array.from({ length: 700 }, (_, n) => String(n).padEnd(1000, '球'));
  for (const text of texts) await creator.post(`${path}/chat`, { text });

  const pages = await pagesOf(creator, `${path}/chat?limit=1000`);

  expect(pages).toHaveLength(2);
  expect(pages.flatMap(({ messages }) => messages.map(({ text }) => text))).toEqual(
    texts.toReversed(),
  );
});

it('counts the sides once for each result, however many look', async ({ onTestFinished }) => {
  const { path, players, results } = await openPool(site, { entrants: 3 });
  for (const player of players) await player.put(`${path}/sheet`, winners({ g1: 'home' }));
  const counting = vi.spyOn(ENGINES['winner-pick'], 'splitPicks');
  onTestFinished(() => counting.mockRestore());

  for (const winner of ['home', 'away']) {
    await results({ gameResults: { g1: winner } });
    const seen = await Promise.all(players.map((player) => player.get(`${path}/splits`)));
    const taken = seen.map(({ splits }) => splits[0].sides.find(({ picks }) => picks === 3));
    expect(taken.map(({ isCorrect }) => isCorrect)).toEqual(players.map(() => winner === 'home'));
  }
  expect(counting).toHaveBeenCalledTimes(2);
});

it('refuses a reader whose line is full, and nobody else', async () => {
  const { path, players } = await openPool(site, { entrants: 2 });
  const [greedy, other] = players;
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  const { reads } = site.parts.capacity;
  const line = Array.from({ length: 1000 }, () => reads.take(greedy.id, () => slow));

  const refused = await greedy.send('GET', `${path}/picks/all`);
  expect([refused.status, refused.body.code]).toEqual([429, 'busy']);
  expect(refused.headers.get('retry-after')).toBe('5');
  expect((await greedy.send('GET', '/api/pools?limit=101')).status).toBe(429);
  expect((await greedy.send('GET', '/api/pools')).status).toBe(200);
  expect((await other.get(`${path}/picks/all`)).entrants).toHaveLength(2);
  expect((await greedy.put(`${path}/sheet`, winners({ g1: 'home' }))).saved).toBe(1);

  finish();
  await Promise.all(line);
  expect((await greedy.get(`${path}/picks/all`)).picks).toHaveLength(1);
});

it('holds only so many answers for a client that does not read them', async () => {
  const { path, players, creator } = await openPool(site, { entrants: 1, games: wordyGames(1200) });
  const games = `GET ${path}/games`;
  const headers = { cookie: creator.cookie };
  // One connection asks sixty times over, for more than a megabyte each time.
  const again = `${games} HTTP/1.1\r\nhost: 127.0.0.1\r\ncookie: ${creator.cookie}\r\n\r\n`;
  const { socket } = await beginRequest(site.port, games, headers, again.repeat(59));
  socket.pause();
  const ask = async () => (await creator.send('GET', `${path}/games`)).status;

  await eventually(async () => (await ask()) === 429, 'the refusal');
  expect((await players[0].get(`${path}/games`)).games).toHaveLength(1200);
  socket.destroy();
  await eventually(async () => (await ask()) === 200, 'the answers to be let go');
});

it.each([100, 1000])('gives %i rows of a leaderboard that has yet to be built', async (limit) => {
  const { path, creator } = await openPool(site, { entrants: 2 });
  expect((await creator.get(`${path}/leaderboard?limit=${limit}`)).entries).toHaveLength(2);
});

import { once } from 'node:events';
import http from 'node:http';
import { onTestFinished } from 'vitest';
import { TestClock } from './clock.ts';
import { openAny } from './mechanics.ts';
import { startSite } from './site.ts';

/** A stand-in for the score feed, on loopback. A reply is JSON, or a function of the response. */
export async function startFeed() {
  const feed = { scoreboard: { events: [] }, summary: {}, requests: [] };
  const server = http.createServer((request, response) => {
    feed.requests.push(request.url.replace('/apis/site/v2/sports/', ''));
    const reply = request.url.includes('/summary') ? feed.summary : feed.scoreboard;
    if (request.headers['user-agent'] !== 'Stackwins') response.writeHead(403).end();
    else if (typeof reply === 'function') reply(response);
    else response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const settings = {
    SCORE_FEED: 'espn',
    SCORE_FEED_URL: `http://127.0.0.1:${server.address().port}`,
  };
  return Object.assign(feed, {
    settings,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  });
}

/** A site of one test's own, at that time, with a feed. */
export async function siteWithFeed(start, settings = {}) {
  const feed = await startFeed();
  const clock = new TestClock(start);
  const site = await startSite({ clock, settings: { ...feed.settings, ...settings } });
  onTestFinished(async () => {
    await site.stop();
    feed.stop();
  });

  /** A pool of the games that the feed lists on those days. */
  async function poolFromFeed(league, from, to, form) {
    const listed = await site.admin.post('/api/schedules/feed', { league, from, to });
    const games = listed.games
      .filter(({ gameTime }) => new Date(gameTime) > clock.now())
      .map((game) => ({ ...game, pickDeadline: game.gameTime }));
    const opened = await openAny(site, { games, week: games[0].week, ...form });
    const stored = async () => (await opened.creator.get(`${opened.path}/games`)).games;
    return { ...opened, stored, live: () => opened.creator.get(`${opened.path}/live`) };
  }

  return { site, feed, poolFromFeed };
}

/** The same reply as it read before any of its games began. */
export function beforeKickoff(reply) {
  const early = structuredClone(reply);
  for (const event of early.events) {
    event.status = { type: { name: 'STATUS_SCHEDULED', state: 'pre', completed: false } };
    for (const side of event.competitions[0].competitors) side.score = '0';
  }
  return early;
}

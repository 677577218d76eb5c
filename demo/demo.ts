import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '#domain/time/display.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { startServer } from '#server/main.ts';
import { after, type Clock, systemClock } from '#server/platform/clock.ts';
import { readSettings } from '#server/settings.ts';
import { CAST, type Player, registerBot } from './bots.ts';
import { openBracket } from './playoffs.ts';
import { openPools } from './pools.ts';
import { startReplayFeed, SUNDAY_LENGTH } from './replay.ts';

const TIME_TO_JOIN = 2 * MINUTE;
const BETWEEN_PLAYOFF_GAMES = 15_000;
const FAST_FEED_PACE = 2000;

const dayOf = (instant: Date) => toLocalText(instant).slice(0, 10);

interface DemoOptions {
  /** Holds only the address and the data folder, so that a demo can never touch real sats. */
  place: Record<string, string | undefined>;
  webRoot: string;
  clock?: Clock;
}

/** Starts an ordinary site in practice mode, with a simulated score feed and players. */
export async function startDemo({ place, webRoot, clock: real = systemClock }: DemoOptions) {
  // The first pools are filled two minutes in the past, so that their games are on when anyone looks.
  let lag = TIME_TO_JOIN;
  const clock = { now: () => after(real.now(), -lag) };
  const feed = await startReplayFeed(clock);
  const variables = { ...place, SCORE_FEED: 'espn', SCORE_FEED_URL: feed.url };
  const settings = { ...readSettings(variables), demo: true };
  const server = await startServer({ settings, webRoot, clock, feedPace: FAST_FEED_PACE }).catch(
    (error: unknown) => {
      feed.stop();
      throw error;
    },
  );
  const { stopping, log } = server.site;
  const pause = (milliseconds: number) => sleep(milliseconds, undefined, { signal: stopping });

  const host = settings.host.includes(':') ? `[${settings.host}]` : settings.host;
  const origin = `http://${host}:${server.port}`;
  const organizer = await registerBot(origin, 'demo-host');
  const cast: Player[] = [];
  for (const [username, teamName] of CAST)
    cast.push({ call: await registerBot(origin, username), teamName });
  const until = async (time: Date) => {
    while (clock.now() < time) await pause(1000);
  };
  const report = (err: unknown) => {
    if (!stopping.aborted) log.error({ err }, 'A replay could not go on');
  };

  async function playBracket(start: Date, results: (() => Promise<unknown>)[]) {
    for (const [at, enter] of results.entries()) {
      await until(after(start, (at + 1) * BETWEEN_PLAYOFF_GAMES));
      await enter();
    }
  }

  async function openReplay(start: Date, number: number) {
    feed.schedule(start, number);
    playBracket(start, await openBracket(organizer, cast, start, number)).catch(report);
    const [from, to] = [dayOf(start), dayOf(after(start, SUNDAY_LENGTH))];
    const idOfThisReplay = new RegExp(`^nfl_${number}\\d\\d$`);
    // The site may answer from an earlier look at the feed, which lacks this replay's games.
    for (;;) {
      const listed = await organizer('POST /api/schedules/feed', { league: 'nfl', from, to });
      const games = listed.games.filter(({ gameId }) => idOfThisReplay.test(gameId));
      if (games.length > 0) return openPools(organizer, cast, games, number);
      await pause(FAST_FEED_PACE);
    }
  }

  const firstKickoff = new Date(Math.floor(real.now().getTime() / 1000) * 1000);
  await openReplay(firstKickoff, 1);
  lag = 0;

  /** As one Sunday kicks off the next opens, so that there is always a pool to join and one to watch. */
  async function keepReplaying() {
    for (let [number, start] = [2, firstKickoff]; ; number++) {
      await until(start);
      // A computer that has slept wakes up past the next kickoff.
      start = after(clock.now() < after(start, MINUTE) ? start : clock.now(), SUNDAY_LENGTH);
      await openReplay(start, number).catch(report);
    }
  }
  keepReplaying().catch(() => undefined);

  const stop = () => server.stop().finally(() => feed.stop());
  return { ...server, settings, firstKickoff, stop };
}

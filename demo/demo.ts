import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '#domain/time/display.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { startServer } from '#server/main.ts';
import { after, type Clock, systemClock } from '#server/platform/clock.ts';
import { readSettings } from '#server/settings.ts';
import { type Bot, BOTS, openPools, registerBot } from './bots.ts';
import { startReplayFeed, SUNDAY_LENGTH } from './replay.ts';

const TIME_TO_JOIN = 2 * MINUTE;
const BETWEEN_SUNDAYS = MINUTE;
const FAST_FEED_PACE = 2000;

const dayOf = (instant: Date) => toLocalText(instant).slice(0, 10);

interface DemoOptions {
  /** Holds only the address and the data folder, so that a demo can never touch real sats. */
  place: Record<string, string | undefined>;
  webRoot: string;
  clock?: Clock;
}

/** Starts an ordinary site in practice mode, with a simulated score feed and players. */
export async function startDemo({ place, webRoot, clock = systemClock }: DemoOptions) {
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
  const bots: Bot[] = [];
  for (let number = 1; number <= BOTS; number++)
    bots.push(await registerBot(origin, `bot-${number}`));

  async function openReplay(start: Date, number: number) {
    feed.schedule(start, number);
    const [from, to] = [dayOf(start), dayOf(after(start, SUNDAY_LENGTH))];
    const idOfThisReplay = new RegExp(`^nfl_${number}\\d\\d$`);
    // The site may answer from an earlier look at the feed, which lacks this replay's games.
    for (;;) {
      const listed = await organizer('POST /api/schedules/feed', { league: 'nfl', from, to });
      const games = listed.games.filter(({ gameId }) => idOfThisReplay.test(gameId));
      if (games.length > 0) return openPools(organizer, bots, games, number);
      await pause(FAST_FEED_PACE);
    }
  }

  const wholeMinuteAfter = (wait: number) =>
    new Date(Math.ceil((clock.now().getTime() + wait) / MINUTE) * MINUTE);
  const firstKickoff = wholeMinuteAfter(TIME_TO_JOIN);
  await openReplay(firstKickoff, 1);

  /** As one Sunday kicks off the next opens, so that there is always a pool to join. */
  async function keepReplaying() {
    for (let [number, start] = [2, firstKickoff]; ; number++) {
      while (clock.now() < start) await pause(1000);
      start = wholeMinuteAfter(SUNDAY_LENGTH + BETWEEN_SUNDAYS);
      await openReplay(start, number).catch((err: unknown) => {
        if (!stopping.aborted) log.error({ err }, 'A replay could not be opened');
      });
    }
  }
  keepReplaying().catch(() => undefined);

  const stop = () => server.stop().finally(() => feed.stop());
  return { ...server, settings, firstKickoff, stop };
}

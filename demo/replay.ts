import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { sum } from '#domain/collections.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { formatCountdown, MINUTE } from '#domain/time/display.ts';
import { ordinal } from '#domain/text.ts';
import { after, type Clock } from '#server/platform/clock.ts';
import { scoreboardOf, type Listing } from './scoreboard.ts';
import { SEASON, SLOTS, SUNDAY, WEEK } from './sunday.ts';

const GAME_LENGTH = 70_000;
const SLOT_LENGTH = 75_000;
export const SUNDAY_LENGTH = SLOTS.length * SLOT_LENGTH;

/** Lists real plays for each remainder after touchdowns. A 1 or a 4 borrows a touchdown. */
const ODD_PLAYS = [[], [8], [2], [3], [8, 3], [3, 2], [3, 3]];

/** Returns the score at any stage of a game. The final score is real, but the timing is made up. */
function scoringOf(final: number) {
  const odd = ODD_PLAYS[final % 7] ?? [];
  const plays = [...Array<number>((final - sum(odd)) / 7).fill(7), ...odd];
  const timed = plays.map((points) => ({ points, at: Math.random() }));
  return (progress: number) =>
    timed.reduce((score, { points, at }) => score + (at <= progress ? points : 0), 0);
}

/** Gives the points scored in each quarter that has begun. */
const byQuarter = (scoreAt: (progress: number) => number, progress: number) =>
  [0, 1, 2, 3]
    .filter((quarter) => quarter / 4 <= progress)
    .map(
      (quarter) =>
        scoreAt(Math.min(progress, (quarter + 1) / 4)) - (quarter > 0 ? scoreAt(quarter / 4) : 0),
    );

function gameClock(progress: number) {
  const quarter = Math.min(3, Math.floor(progress * 4));
  return `${formatCountdown((quarter + 1 - progress * 4) * 15 * MINUTE)} - ${ordinal(quarter + 1)}`;
}

const nameOf = (code: string) => findTeam('nfl', code)?.name ?? code;

/** Returns a function for each game of one replay, which says how it stands at a given time. */
function replayFrom(start: Date, number: number) {
  return SUNDAY.map(([away, awayFinal, home, homeFinal, slot], index) => {
    const kickoff = after(start, SLOTS.indexOf(slot) * SLOT_LENGTH);
    const [awayAt, homeAt] = [scoringOf(awayFinal), scoringOf(homeFinal)];
    return (now: Date): Listing => {
      const progress = (now.getTime() - kickoff.getTime()) / GAME_LENGTH;
      const state = progress < 0 ? 'pre' : progress < 1 ? 'in' : 'post';
      return {
        id: String(number * 100 + index),
        season: SEASON,
        week: WEEK,
        awayTeam: nameOf(away),
        homeTeam: nameOf(home),
        kickoff,
        state,
        awayScore: awayAt(progress),
        homeScore: homeAt(progress),
        quarters: { away: byQuarter(awayAt, progress), home: byQuarter(homeAt, progress) },
        detail: state === 'in' ? gameClock(progress) : 'Final',
      };
    };
  });
}

/** Starts a score feed on loopback that plays the same Sunday again and again. */
export async function startReplayFeed(clock: Clock) {
  let replays: ReturnType<typeof replayFrom>[] = [];
  const server = http.createServer((_request, response) => {
    const now = clock.now();
    response.end(JSON.stringify(scoreboardOf(replays.flat().map((game) => game(now)))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    schedule(start: Date, number: number) {
      replays = [...replays.slice(-2), replayFrom(start, number)];
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

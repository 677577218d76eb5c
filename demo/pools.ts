import { randomInt } from 'node:crypto';
import { weekName } from '#domain/pools/weeks.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { type Bot, chat, fillSheet, payIn, type Player, shuffled } from './bots.ts';
import { SLOTS, WEEK } from './sunday.ts';

const anySide = () => (randomInt(5) < 3 ? 'home' : 'away');
const anyScore = () => 7 * randomInt(1, 5) + 3 * randomInt(3);

const THREE_PRIZES = { first: 50, second: 30, third: 20 };

interface DemoPool {
  name: string;
  bots: number;
  form: object;
  /** Makes each time of day a round of its own, with a prize and a point on the chart of ranks. */
  inRounds?: boolean;
  /** Every pick locks at the first kickoff, so the ways to finish first are counted from then. */
  locksAtOnce?: boolean;
  picks(games: FileGame[]): object[];
}

const POOLS: DemoPool[] = [
  {
    name: 'Call the Score',
    bots: 5,
    form: {
      poolType: 'football-madness',
      entryFee: 500,
      prizeDistribution: THREE_PRIZES,
      rounds: SLOTS.map((name) => ({ name })),
      weeklyPrizePercent: 45,
    },
    inRounds: true,
    picks: (games) =>
      games.map(({ gameId }) => ({
        gameId,
        predictedHomeScore: anyScore(),
        predictedAwayScore: anyScore(),
      })),
  },
  {
    name: 'Confidence',
    bots: 7,
    locksAtOnce: true,
    form: {
      poolType: 'nfl-pickem',
      confidence: true,
      entryFee: 2100,
      prizeDistribution: THREE_PRIZES,
    },
    picks: (games) =>
      shuffled(games).map(({ gameId }, at) => ({ gameId, pick: anySide(), confidence: at + 1 })),
  },
  {
    name: 'One-Week Survivor',
    bots: 9,
    form: { poolType: 'survivor', entryFee: 1000, lastWeek: WEEK },
    picks: (games) =>
      shuffled(games)
        .slice(0, 1)
        .map((game) => ({ week: WEEK, pick: game[`${anySide()}Team`] })),
  },
  {
    name: "Sunday Pick 'Em",
    bots: 12,
    locksAtOnce: true,
    form: { poolType: 'nfl-pickem', entryFee: 1000, prizeDistribution: THREE_PRIZES },
    picks: (games) => games.map(({ gameId }) => ({ gameId, pick: anySide() })),
  },
];

const SQUARES_EACH = 7;

async function openSquares(
  host: Bot,
  players: Player[],
  game: FileGame | undefined,
  replay: number,
) {
  const { pool } = await host('POST /api/pools', {
    poolType: 'squares',
    name: `Early Game Squares #${replay}`,
    entryFee: 100,
    maxParticipants: 100,
    week: weekName(WEEK),
    games: game ? [{ ...game, pickDeadline: game.gameTime }] : [],
  });
  const squares = shuffled([...Array(100).keys()]);
  for (const player of players) await payIn(player, pool.id, squares.splice(0, SQUARES_EACH));
  await chat(players, pool.id);
}

/** The host opens a pool of each kind on these games, and bots pay in, pick and chat. */
export async function openPools(host: Bot, cast: Player[], games: FileGame[], replay: number) {
  const kickoffs = [...new Set(games.map(({ gameTime }) => gameTime))].toSorted();
  await openSquares(
    host,
    cast,
    games.findLast(({ gameTime }) => gameTime === kickoffs[0]),
    replay,
  );
  for (const demo of POOLS) {
    const { pool } = await host('POST /api/pools', {
      ...demo.form,
      name: `${demo.name} #${replay}`,
      maxParticipants: 50,
      week: weekName(WEEK),
      games: games.map((game) => ({
        ...game,
        pickDeadline: demo.locksAtOnce ? kickoffs[0] : game.gameTime,
        week: demo.inRounds ? SLOTS[kickoffs.indexOf(game.gameTime)] : game.week,
      })),
    });
    const players = shuffled(cast).slice(0, demo.bots);
    for (const player of players) {
      await payIn(player, pool.id);
      await fillSheet(player, pool.id, demo.picks(games));
    }
    await chat(players, pool.id);
  }
}

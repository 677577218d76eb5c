import { DAY, HOUR } from '#domain/time/display.ts';
import { openAny } from './mechanics.ts';
import { game } from './pools.ts';

/** Week 1 has `1a` and, an hour later, `1b`. Each further week follows a day later. */
export const weeklyGames = (clock, weeks = 3) =>
  Array.from({ length: weeks }, (_, at) => at + 1).flatMap((week) => [
    game(`${week}a`, 'Dallas Cowboys', 'Philadelphia Eagles', clock.in(week * DAY), { week }),
    game(`${week}b`, 'Detroit Lions', 'Green Bay Packers', clock.in(week * DAY + HOUR), { week }),
  ]);

const SIDES = { H: 'home', A: 'away', V: 'void', P: 'pending' };

/** Reads a letter for each of a week's games, as in `HA`. A dash leaves a game out. */
export const byGame = (week, letters) =>
  Object.fromEntries(
    letters
      .split('')
      .flatMap((letter, at) => (SIDES[letter] ? [[`${week}${'ab'[at]}`, SIDES[letter]]] : [])),
  );

export const picksOf = (week, letters) =>
  Object.entries(byGame(week, letters)).map(([gameId, pick]) => ({ gameId, pick }));

/** A Pick 'Em pool of three weeks, with three entrants who have each paid 1,000 sats. */
export async function openWeekly(site, { weeks = 3, ...form } = {}) {
  const games = weeklyGames(site.clock, weeks);
  const opened = await openAny(site, { entrants: 3, games, ...form });
  const { path, players, creator, save, results } = opened;
  const reach = (gameId) => site.goTo(games.find((one) => one.gameId === gameId).gameTime);
  const grade = (week, letters) => results({ gameResults: byGame(week, letters) });

  async function pickAll(week, sheets) {
    for (const [at, letters] of sheets.entries())
      if (letters) await save(players[at], picksOf(week, letters));
  }

  return {
    ...opened,
    reach,
    grade,
    pickAll,
    /** A whole week, from each player's picks to its results. */
    play: async (week, sheets, letters = 'HH') => {
      await pickAll(week, sheets);
      await reach(`${week}b`);
      return (await grade(week, letters)).pool;
    },
    /** One field of a week's table, in the order of `players`. */
    weekColumn: async (week, field) => {
      const { entries } = await creator.get(`${path}/leaderboard?week=${week}`);
      return players.map(({ id }) => entries.find(({ userId }) => userId === id)[field]);
    },
  };
}

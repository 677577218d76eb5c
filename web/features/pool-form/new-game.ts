import { typeOf } from '#domain/pool-types/registry.ts';
import { matchdayName } from '#domain/pools/matchdays.ts';
import { spanOfLabel, weekName, weekNumbersIn } from '#domain/pools/weeks.ts';
import { DAY } from '#domain/time/display.ts';
import { inNewYork, toLocalText } from '#domain/time/instants.ts';
import { serverNow } from '#web/live/clock.ts';
import type { GameValues, PoolValues } from './values.ts';

let lastStamp = 0;

/** A game goes in the first round that has room, or else in the week of the one before it. */
function weekOfNewGame(values: PoolValues, upcoming: GameValues | undefined) {
  const { rounds, games } = values;
  const { gameWeek, hasMatchdays } = typeOf(values);
  const from = rounds.slice(
    Math.max(
      0,
      rounds.findIndex(({ name }) => name === games.at(-1)?.week),
    ),
  );
  const round =
    from.find(
      ({ name, games: size }) =>
        games.filter(({ week }) => week === name).length < (size ?? Infinity),
    ) ?? rounds.at(-1);
  if (round) return round.name;
  if (hasMatchdays) return games.at(-1)?.week ?? matchdayName(1);
  return gameWeek ?? upcoming?.week ?? weekName(spanOfLabel(values.week).firstWeek ?? 1);
}

/** A new game starts with the one before it, or else tomorrow at one. */
export function newGame(values: PoolValues): GameValues {
  const now = serverNow();
  const previous = values.games.at(-1);
  const type = typeOf(values);
  const upcoming =
    previous && previous.gameTime > toLocalText(new Date(now)) ? previous : undefined;
  const gameTime = upcoming?.gameTime ?? `${toLocalText(new Date(now + DAY)).slice(0, 10)}T13:00`;
  lastStamp = Math.max(now, lastStamp + 1);
  return {
    gameId: `game_${lastStamp}`,
    awayTeam: '',
    homeTeam: '',
    title: null,
    neutralSite: type.neutralSites ?? false,
    homeFirst: type.homeFirst ?? false,
    gameTime,
    pickDeadline: gameTime,
    week: weekOfNewGame(values, upcoming),
    timeConfirmed: true,
    isTiebreaker: false,
    spread: null,
  };
}

/** The games start at noon on the first Saturday after the form's last game. */
export function newWeek(values: PoolValues, count: number): GameValues[] {
  const firstWeek = spanOfLabel(values.week).firstWeek ?? 1;
  const week = weekName(Math.max(firstWeek - 1, ...weekNumbersIn(values.games)) + 1);
  let day = inNewYork(new Date(serverNow())).toPlainDate();
  do day = day.add({ days: 7 - ((day.dayOfWeek + 1) % 7) });
  while (
    values.games.some(({ gameTime }) => gameTime.slice(0, 10) >= day.toString()) &&
    day.year < 2200
  );
  const gameTime = `${day.toString()}T12:00`;
  return Array.from({ length: count }, () => ({
    ...newGame(values),
    week,
    gameTime,
    pickDeadline: gameTime,
  }));
}

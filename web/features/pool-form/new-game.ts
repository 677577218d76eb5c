import { typeOf } from '#domain/pool-types/registry.ts';
import { spanOfLabel, weekName, weekNumbersIn } from '#domain/pools/weeks.ts';
import { DAY } from '#domain/time/display.ts';
import { inNewYork, toLocalText } from '#domain/time/instants.ts';
import { serverNow } from '#web/live/clock.ts';
import type { GameValues, PoolValues } from './values.ts';

let lastStamp = 0;

/** A new game starts with the one before it, or else tomorrow at one. */
export function newGame(values: PoolValues): GameValues {
  const now = serverNow();
  const previous = values.games.at(-1);
  const upcoming =
    previous && previous.gameTime > toLocalText(new Date(now)) ? previous : undefined;
  const gameTime = upcoming?.gameTime ?? `${toLocalText(new Date(now + DAY)).slice(0, 10)}T13:00`;
  lastStamp = Math.max(now, lastStamp + 1);
  return {
    gameId: `game_${lastStamp}`,
    awayTeam: '',
    homeTeam: '',
    gameTime,
    pickDeadline: gameTime,
    week:
      typeOf(values).gameWeek ??
      upcoming?.week ??
      weekName(spanOfLabel(values.week).firstWeek ?? 1),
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

import { typeOf } from '#domain/pool-types/registry.ts';
import { roundNamed } from '#domain/pools/rounds.ts';
import {
  MAX_WEEK,
  spanOfLabel,
  weekCounts,
  weekName,
  weekNumber,
  weeksOf,
} from '#domain/pools/weeks.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { pairWithFile, type Form } from './merge-file.ts';
import { hasNumberedWeeks, spanOf } from './values.ts';

const numberOf = (week = '') => weekNumber(week) ?? undefined;

/** Weeks counted from dates start at 1. They are moved to where the pool's own weeks are. */
function offsetOf(form: Form, games: FileGame[], now: Date): number {
  const counted = games.filter(({ weekStated }) => !weekStated);
  for (const [found, held] of pairWithFile(form, counted)) {
    const [theirs, ours] = [numberOf(found.week), numberOf(held.week)];
    if (theirs && ours) return ours - theirs;
  }
  const upcoming = counted.filter(({ gameTime }) => new Date(gameTime) > now);
  const first = numberOf(weeksOf(upcoming)[0]);
  const lastHeld = Math.max(0, ...form.games.map(({ week }) => numberOf(week) ?? 0));
  const next = Math.max(lastHeld + 1, spanOfLabel(form.week).firstWeek ?? 1);
  return first ? next - first : 0;
}

function renumber(game: FileGame, offset: number): FileGame {
  const counted = numberOf(game.week);
  if (game.weekStated || !counted) return game;
  const number = counted + offset;
  const week = number < 1 ? 'Earlier' : number > MAX_WEEK ? 'Later' : weekName(number);
  return { ...game, week };
}

/** This renumbers the file's games to match the pool, and says which weeks are the pool's own. */
export function arrangeWeeks(form: Form, read: FileGame[], now: Date) {
  const offset = offsetOf(form, read, now);
  const { homeFirst } = typeOf(form);
  const games = read.map((game) => renumber(homeFirst ? { ...game, homeFirst } : game, offset));
  const span = spanOf(form);

  const held = weeksOf([...pairWithFile(form, games).keys()]);
  const upcoming = weeksOf(games.filter(({ gameTime }) => new Date(gameTime) > now));
  const numbered = upcoming.filter((week) => numberOf(week));
  // A season's file has its playoffs or its bowls at the end, under names of their own.
  const inRounds = upcoming.filter(
    (week) => roundNamed(form, week) && (form.rounds.length > 1 || !numberOf(week)),
  );
  if (inRounds.length > 0) return { games, weeks: inRounds };
  // Without a span to go by, a pool's own weeks are those that it has, or else all still to come.
  if (!hasNumberedWeeks(form) || numbered.length === 0)
    return { games, weeks: held.length > 0 ? held : upcoming };
  return { games, weeks: [...new Set([...held, ...numbered.filter((w) => weekCounts(span, w))])] };
}

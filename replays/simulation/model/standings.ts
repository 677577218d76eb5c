import { payPlaces, sum } from './shares.ts';

export const scoreIn = (games, { picks }) =>
  games.filter(({ gameId, result }) => result && picks.get(gameId) === result).length;

export function playPickem(pool, dropWorstWeeks = pool.dropWorstWeeks) {
  const droppable = pool.weeks
    .map((week) => pool.gamesOf(week))
    .filter((games) => games.every(({ result }) => result))
    .filter((games) => games.some(({ result }) => result !== 'void'));
  const dropped = Math.max(0, Math.min(dropWorstWeeks, droppable.length - 1));
  const rows = pool.entrants.map((entrant) => {
    const worstFirst = droppable.map((games) => scoreIn(games, entrant)).toSorted((a, b) => a - b);
    return { entrant, score: scoreIn(pool.games, entrant) - sum(worstFirst.slice(0, dropped)) };
  });
  return {
    rows,
    over: pool.games.every(({ result }) => result),
    prizes: (pot) => payPlaces(rows, pot, pool.places, ({ score }) => [-score]),
  };
}

function loseLife(row, week) {
  row.lives -= 1;
  if (row.lives > 0) return;
  if (row.entrant.rebuyWeek === week) Object.assign(row, { score: 0, lives: 1, rebought: true });
  else row.out = week;
}

/**
 * Holds for the pools that the simulation makes: a week's games lock together, every week has a
 * team left to pick, no week is all void, and no week is corrected once the next has locked.
 */
export function playSurvivor(pool, through = pool.lastWeek) {
  const start = { score: 0, lives: pool.lives, out: null, rebought: false };
  const rows = pool.entrants.map((entrant) => ({ entrant, ...start }));
  const alive = () => rows.filter(({ out }) => !out);
  let [allComplete, over] = [true, false];

  for (let week = 1; week <= through && pool.hasLocked(week) && !over; week += 1) {
    const picks = alive().map((row) => ({ row, ...row.entrant.picks.get(week) }));
    const complete = picks.every(({ game }) => !game || game.result);
    for (const { row, game, side } of picks) {
      if (game ? !game.result : !complete) continue;
      if (game && [side, 'void'].includes(game.result))
        Object.assign(row, { score: row.score + 1, wipedOut: null });
      else loseLife(row, week);
    }
    if (
      complete &&
      alive().every(({ entrant, rebought }) => entrant.rebuyWeek === week && rebought)
    )
      for (const row of alive()) row.wipedOut = week;
    allComplete &&= complete;
    const decided = week === pool.lastWeek || (alive().length <= 1 && !alive()[0]?.wipedOut);
    over = allComplete && decided && !rows.some((row) => pool.mayRebuy(row));
  }

  const rankBy = ({ wipedOut, out }) => [-(wipedOut ?? out ?? Infinity)];
  return {
    rows,
    over,
    prizes: (pot) => payPlaces(rows, pot, pool.places, rankBy, ({ score }) => [-score]),
  };
}

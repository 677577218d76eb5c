import { rankAndPay } from '../../oracle/table.ts';

/** With fewer entrants than places the split is scaled over those filled. */
function share(rows, pot, percents, rankBy, listBy) {
  const filled = percents.slice(0, rows.length);
  const whole = filled.reduce((total, percent) => total + percent, 0);
  const [first, second = 0, third = 0] = filled.map((percent) => (percent * 100) / whole);
  return rankAndPay(rows, { pot, split: { first, second, third } }, rankBy, listBy);
}

export function playPickem({ entrants, games, split }) {
  const rows = entrants.map((entrant) => ({
    entrant,
    score: games.filter(({ gameId, result }) => result && entrant.picks.get(gameId) === result)
      .length,
  }));
  return {
    rows,
    over: games.every(({ result }) => result),
    prizes: (pot) => share(rows, pot, split, ({ score }) => [-score]),
  };
}

/**
 * Holds for the pools that the simulation makes: a week's games lock together, no team plays twice,
 * no week is all void, and no week is corrected once the next has locked.
 */
export function playSurvivor(pool) {
  const rows = pool.entrants.map((entrant) => ({ entrant, score: 0, out: null, rebought: false }));
  const alive = () => rows.filter(({ out }) => !out);
  let [allComplete, over] = [true, false];

  for (let week = 1; week <= pool.lastWeek && pool.hasLocked(week) && !over; week += 1) {
    const picks = alive().map((row) => ({ row, ...row.entrant.picks.get(week) }));
    const complete = picks.every(({ game }) => !game || game.result);
    for (const { row, game, side } of picks) {
      if (game ? !game.result : !complete) continue;
      if (game && [side, 'void'].includes(game.result))
        Object.assign(row, { score: row.score + 1, wipedOut: null });
      else if (row.entrant.rebuyWeek === week) Object.assign(row, { score: 0, rebought: true });
      else row.out = week;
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
    prizes: (pot) => share(rows, pot, pool.split, rankBy, ({ score }) => [-score]),
  };
}

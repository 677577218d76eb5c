import { playSurvivor } from './standings.ts';

/** A week counts against the cap once, however many of its picks are made for the entry. */
function spendWeek({ autoPickWeeks, books }, { autoWeeks }, week) {
  if (autoWeeks.size < autoPickWeeks) autoWeeks.add(week);
  if (!autoWeeks.has(week)) books.note('auto-picks used up');
  return autoWeeks.has(week);
}

function pickHomeTeam(pool, { gameId, week, result }) {
  if (result === 'void') return;
  for (const entrant of pool.entrants) {
    if (entrant.picks.has(gameId) || !spendWeek(pool, entrant, week)) continue;
    entrant.picks.set(gameId, 'home');
    pool.books.note("Pick 'Em auto-pick");
  }
}

function pickUnusedTeam(pool, week) {
  const choices = ['home', 'away'].flatMap((side) =>
    pool.gamesOf(week).map((game) => ({ game, side })),
  );
  for (const { entrant, out } of playSurvivor(pool, week - 1).rows) {
    if (out || entrant.picks.has(week) || !spendWeek(pool, entrant, week)) continue;
    const used = [...entrant.picks.values()].map(({ game, side }) => game[side]);
    const choice = choices.find(({ game, side }) => !used.includes(game[side]));
    entrant.picks.set(week, choice);
    pool.books.note('Survivor auto-pick');
    if (choice !== choices[0]) pool.books.note('auto-pick passed over a used team');
  }
}

/** It is told of games as they lock, so an entry that joins afterwards gets nothing for them. */
export function autoPick(pool, games) {
  if (pool.autoPickWeeks === 0) return;
  if (pool.survivor)
    for (const week of new Set(games.map((g) => g.week))) pickUnusedTeam(pool, week);
  else for (const game of games) pickHomeTeam(pool, game);
}

const SIDES = ['home', 'away'];

const openGames = ({ games, books }) =>
  games.filter(({ locksAt, result }) => locksAt > books.now && !result);

function pickWinners(world, pool, entrant, weeks) {
  const games = openGames(pool).filter(({ week }) => weeks.includes(week));
  for (const { gameId } of games) entrant.picks.set(gameId, world.dice.oneOf(SIDES));
  const picks = games.map(({ gameId }) => ({ gameId, pick: entrant.picks.get(gameId) }));
  if (!pool.weeklyTiebreaker || world.dice.chance(0.2)) return { picks };
  // The guesses are close together, so that two are sometimes equally near.
  for (const week of weeks) entrant.guesses.set(week, world.whole(38, 44));
  const guesses = weeks.map((week) => [`Week ${week}`, entrant.guesses.get(week)]);
  return { picks, weekTiebreakers: Object.fromEntries(guesses) };
}

function pickTeams(world, pool, entrant, weeks) {
  for (const week of weeks) entrant.picks.delete(week);
  const picks = weeks.map((week) => {
    const used = [...entrant.picks.values()].map(({ game, side }) => game[side]);
    const choices = pool.gamesOf(week).flatMap((game) => SIDES.map((side) => ({ game, side })));
    const unused = choices.filter(({ game, side }) => !used.includes(game[side]));
    const choice = world.dice.oneOf(unused);
    entrant.picks.set(week, choice);
    return { week, pick: choice.game[choice.side] };
  });
  return { picks };
}

/** One entry fills in most open weeks. It misses the rest, as do those whose turn never comes. */
export async function pick(world) {
  const { books, dice } = world;
  const sheets = books.openPools
    .filter((pool) => pool.inPlay && openGames(pool).length > 0)
    .flatMap((pool) => pool.play().rows.map((row) => ({ ...row, pool })))
    .filter(({ out }) => !out);
  const blank = sheets.filter(({ pool, entrant }) =>
    openGames(pool).every((game) => !entrant.picks.has(pool.survivor ? game.week : game.gameId)),
  );
  if (sheets.length === 0 || (blank.length === 0 && dice.chance(0.8))) return false;

  const { pool, entrant } = dice.oneOf(blank.length > 0 ? blank : sheets);
  const weeks = [...new Set(openGames(pool).map(({ week }) => week))].filter(() =>
    dice.chance(0.8),
  );
  if (weeks.length === 0) return false;
  const isLater = entrant !== pool.entriesOf(entrant.account)[0];
  if (isLater) await world.learnEntryIds(pool);
  const sheet = (pool.survivor ? pickTeams : pickWinners)(world, pool, entrant, weeks);
  const query = isLater ? `?entryId=${entrant.id}` : '';
  await world.ask(entrant.account, 200, `PUT /api/pools/${pool.id}/sheet${query}`, sheet);
  if (isLater) world.note('sheet of a later entry');
}

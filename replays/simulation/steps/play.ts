const SIDES = ['home', 'away'];
const RESULTS = [...SIDES, ...SIDES, ...SIDES, 'draw', 'void'];

/** One entrant fills in all that is open. Those whose turn never comes miss their picks. */
export async function pick(world) {
  const { books, dice } = world;
  const open = (pool) => pool.games.filter(({ locksAt }) => locksAt > books.now);
  const sheets = books.openPools
    .filter((pool) => pool.inPlay && open(pool).length > 0)
    .flatMap((pool) => pool.play().rows.map((row) => ({ ...row, pool })))
    .filter(({ out }) => !out);
  const slotOf = (pool, game) => (pool.survivor ? game.week : game.gameId);
  const blank = sheets.filter(
    ({ pool, entrant }) => !entrant.picks.has(slotOf(pool, open(pool)[0])),
  );
  if (sheets.length === 0 || (blank.length === 0 && dice.chance(0.7))) return false;

  const { pool, entrant } = dice.oneOf(blank.length > 0 ? blank : sheets);
  const chosen = new Map(dice.shuffled(open(pool)).map((game) => [slotOf(pool, game), game]));
  const picks = [...chosen].map(([slot, game]) => {
    const side = dice.oneOf(SIDES);
    entrant.picks.set(slot, pool.survivor ? { game, side } : side);
    return pool.survivor ? { week: slot, pick: game[side] } : { gameId: slot, pick: side };
  });
  await world.ask(entrant.account, 200, `PUT /api/pools/${pool.id}/sheet`, { picks });
}

async function enter(world, pool, results) {
  const gameResults = Object.fromEntries(
    results.map(([game, result]) => [game.gameId, result ?? 'pending']),
  );
  await world.ask('admin', 200, `POST /api/pools/${pool.id}/results`, { gameResults });
  pool.record(results);
}

const resultFor = (world, game) => {
  const result = world.draw(RESULTS);
  return result === 'void' && !game.voidable ? 'home' : result;
};

export async function enterResults(world) {
  const { books, dice } = world;
  const due = (pool) => pool.games.filter(({ locksAt, result }) => locksAt <= books.now && !result);
  const pool = dice.oneOf(books.openPools.filter((each) => each.funded && due(each).length > 0));
  if (!pool) return false;
  const games = dice.shuffled(due(pool)).slice(0, world.whole(1, 4));
  await enter(
    world,
    pool,
    games.map((game) => [game, resultFor(world, game)]),
  );
}

const correctable = ({ books }) =>
  books.openPools.flatMap((pool) =>
    pool.games
      .filter(({ result, week }) => result && !pool.hasLocked(week + 1))
      .map((game) => ({ pool, game })),
  );

/** The new result may be the old one again, and Pick 'Em may take one back. */
export async function correctResult(world) {
  const { pool, game } = world.dice.oneOf(correctable(world)) ?? {};
  if (!pool) return false;
  const takenBack = !pool.survivor && world.dice.chance(0.2);
  await enter(world, pool, [[game, takenBack ? undefined : resultFor(world, game)]]);
}

/** Chance alone seldom corrects the very game that somebody bought back from. */
export async function overturnLoss(world) {
  const losses = correctable(world).flatMap(({ pool, game }) =>
    pool.entrants
      .map(({ picks, rebuyWeek }) => ({ pool, ...picks.get(rebuyWeek) }))
      .filter((loss) => loss.game === game),
  );
  const { pool, game, side } = world.dice.oneOf(losses) ?? {};
  if (!pool) return false;
  await enter(world, pool, [[game, side]]);
}

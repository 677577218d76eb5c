const SIDES = ['home', 'away'];
const RESULTS = [...SIDES, ...SIDES, ...SIDES, 'draw', 'void'];
const MARGINS = { home: [3, 0], away: [0, 3], draw: [0, 0] };
const PRIZE_STATES = ['paid', 'paid', 'review', 'review', 'unwon'];

/** A week's last game is sent as a score where the weekly tiebreaker needs its total. */
function scoreFor(world, pool, game, result) {
  if (!pool.weeklyTiebreaker || game !== pool.gamesOf(game.week).at(-1)) return undefined;
  const least = world.whole(18, 21);
  return MARGINS[result]?.map((margin) => least + margin);
}

async function enter(world, pool, outcomes) {
  const results = outcomes.map(([game, result]) => {
    return { game, result, score: scoreFor(world, pool, game, result) };
  });
  const body = { gameResults: {}, ...(pool.weeklyTiebreaker && { gameScores: {} }) };
  for (const { game, result, score } of results) {
    if (score) body.gameScores[game.gameId] = { homeScore: score[0], awayScore: score[1] };
    else body.gameResults[game.gameId] = result ?? 'pending';
  }
  await world.ask('admin', 200, `POST /api/pools/${pool.id}/results`, body);
  pool.record(results);
}

const resultFor = (world, game) => {
  const result = world.draw(RESULTS);
  return result === 'void' && !game.voidable ? 'home' : result;
};

const due = ({ games, books }) =>
  games.filter(({ locksAt, result }) => locksAt <= books.now && !result);

export async function enterResults(world) {
  const pool = world.somePool((each) => each.funded && due(each).length > 0);
  if (!pool) return false;
  const games = world.dice.shuffled(due(pool)).slice(0, world.whole(1, 4));
  await enter(
    world,
    pool,
    games.map((game) => [game, resultFor(world, game)]),
  );
}

/** Nobody can pick a draw, so nobody scores. */
export async function drawWholeWeek(world) {
  const weeks = world.books.openPools
    .filter(({ entrants }) => entrants.length > 0)
    .flatMap((pool) => pool.weekly.that('open').map(({ week }) => [pool, pool.gamesOf(week)]))
    .filter(([pool, games]) => games.every((game) => due(pool).includes(game)))
    .filter(([pool, games]) => games[0].week < pool.lastWeek);
  const [pool, games] = world.dice.oneOf(weeks) ?? [];
  if (!pool || !world.mayTake('drawn week', 150)) return false;
  await enter(
    world,
    pool,
    games.map((game) => [game, 'draw']),
  );
}

/** The first game of a week to come is called off for good, so auto-pick must pass it over. */
export async function voidAhead(world) {
  const next = (pool) =>
    pool.weeks.map((week) => pool.gamesOf(week)[0]).find(({ week }) => !pool.hasLocked(week));
  const pool = world.somePool((each) => each.inPlay && !each.survivor && each.begun && next(each));
  if (!pool || next(pool).result) return false;
  next(pool).calledOff = true;
  await enter(world, pool, [[next(pool), 'void']]);
}

const correctable = ({ books }) =>
  books.openPools.flatMap((pool) =>
    pool.games
      .filter(({ result, calledOff }) => result && !calledOff)
      .filter(({ week }) => !pool.survivor || !pool.hasLocked(week + 1))
      .map((game) => ({ pool, game })),
  );

/** The new result may be the old one again, and Pick 'Em may take one back. */
async function correctOneOf(world, candidates) {
  const { pool, game } = world.dice.oneOf(candidates) ?? {};
  if (!pool) return false;
  const takenBack = !pool.survivor && world.dice.chance(0.25);
  await enter(world, pool, [[game, takenBack ? undefined : resultFor(world, game)]]);
}

export const correctResult = (world) => correctOneOf(world, correctable(world));

const inWeeksThatAre = (world, status) =>
  correctable(world).filter(({ pool, game }) =>
    pool.weekly.that(status).some(({ week }) => week === game.week),
  );

export const correctPrizeWeek = (world) =>
  correctOneOf(world, inWeeksThatAre(world, world.draw(PRIZE_STATES)));

export async function takeBackInReview(world) {
  const { pool, game } = world.dice.oneOf(inWeeksThatAre(world, 'review')) ?? {};
  if (!pool || !world.mayTake('result taken back', 200)) return false;
  await enter(world, pool, [[game, undefined]]);
}

/** A correction gives somebody a point in a week that nobody won, and its review then passes. */
export async function reviveUnwonWeek(world) {
  const hopes = inWeeksThatAre(world, 'unwon').flatMap(({ pool, game }) =>
    pool.entrants.map(({ picks }) => ({ pool, game, side: picks.get(game.gameId) })),
  );
  const { pool, game, side } = world.dice.oneOf(hopes.filter((hope) => hope.side)) ?? {};
  if (!pool || !world.mayTake('unwon week revived', 200)) return false;
  await enter(world, pool, [[game, side]]);
  await world.passTime(pool.reviewEnds - world.books.now);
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

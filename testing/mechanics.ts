import { onTestFinished } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { game, poolForm, upcomingGames } from './pools.ts';

const casts = new WeakMap();

/** A file's tests share their players, so that each has to be given sats only once. */
async function castOf(site, count) {
  const cast = casts.get(site) ?? casts.set(site, []).get(site);
  for (const player of await site.players(Math.max(0, count - cast.length))) {
    await player.deposit(1_000_000);
    cast.push(player);
  }
  return cast.slice(0, count);
}

/** A pool made by one of the specification's routes, with so many paid entrants. */
async function openBy(site, routes, { entrants = 2, series = [], joins = true, ...more }) {
  const [creator, ...players] = await castOf(site, entrants + 1);
  const form = poolForm(site.clock, { creatorId: creator.id, ...more });
  const { pool } = await creator.post(`/api/pools${routes.create}`, form);
  const path = `/api/pools/${pool.id}`;
  // Left in play, it could pay these same players in a later test. A browser test has its own site.
  if (process.env.VITEST) onTestFinished(() => site.admin.send('POST', `${path}/cancel`));
  for (const matchup of series) await creator.post(`${path}/mlb-series`, matchup);
  for (const player of players) {
    if (pool.visibility === 'private') await player.acceptInvite(creator, pool);
    if (joins) await player.post(`${path}/join`, { userId: player.id });
  }

  const balances = () => Promise.all(players.map((player) => player.balance()));
  const seated = await balances();
  const resultsPath = `/api/admin/pools/${pool.id}/${routes.results}`;
  const table = async () => (await creator.get(`${path}/leaderboard`)).entries;
  return {
    pool,
    path,
    resultsPath,
    creator,
    players,
    games: form.games,
    table,
    current: async () => (await creator.get(path)).pool,
    results: (body) => site.admin.post(resultsPath, body),
    /** One field of the standings, in the order of `players`. */
    column: async (field) => {
      const rows = await table();
      return players.map(({ id }) => rows.find(({ userId }) => userId === id)[field]);
    },
    /** How each balance has moved since the entry fees were paid. */
    gains: async () => (await balances()).map((sats, index) => sats - seated[index]),
    /** The types of a player's notifications about this pool. */
    told: async (player) =>
      (await player.notifications()).flatMap(({ poolId, type }) =>
        poolId === pool.id ? type : [],
      ),
  };
}

/** Any type, through the routes that they all share. */
export async function openAny(site, form) {
  const opened = await openBy(site, { create: '', results: 'process-results' }, form);
  const sheetPath = `${opened.path}/sheet`;
  return {
    ...opened,
    save: (player, picks, more) => player.put(sheetPath, { picks, ...more }),
    trySave: (player, picks, more) => player.send('PUT', sheetPath, { picks, ...more }),
    tryResults: (body) => site.admin.send('POST', opened.resultsPath, body),
    tryEdit: (body, editor = opened.creator) => editor.send('PUT', opened.path, body),
    picksOf: async (player) => (await player.get(sheetPath)).picks,
    log: async () =>
      (await opened.creator.get(`${opened.path}/log`)).log.map(({ message }) => message),
  };
}

/** For the types whose picks are sent as a batch. */
async function openBatchPool(site, routes, toPick, form) {
  const opened = await openBy(site, routes, form);
  const picksPath = `${opened.path}/picks/${routes.picks}`;
  const body = (player, sheet, tiebreakerPick) => ({
    userId: player.id,
    picks: Object.entries(sheet).map(([id, choice]) => ({ ...toPick(id, choice), tiebreakerPick })),
  });
  return {
    ...opened,
    picksPath,
    pick: (player, ...sheet) => player.post(picksPath, body(player, ...sheet)),
    tryPick: (player, ...sheet) => player.send('POST', picksPath, body(player, ...sheet)),
  };
}

const PICKEM_RESULTS = 'process-pickem-results';

/** Sheets look like `{ g1: 'home' }`. */
export const openPickem = (site, form) =>
  openBatchPool(
    site,
    { create: '/pickem', picks: 'pickem', results: PICKEM_RESULTS },
    (gameId, pick) => ({ gameId, pick }),
    form,
  );

const outcomeOf = ([home, away]) => ['away', 'draw', 'home'][Math.sign(home - away) + 1];

/** Sheets look like `{ g1: [2, 1] }`, the home score first. */
export function openScorePool(site, { poolType = 'soccer-pickem', games, ...form } = {}) {
  const [picks, week] =
    poolType === 'soccer-pickem' ? ['soccer', 'Matchday'] : [poolType, 'All Games'];
  return openBatchPool(
    site,
    { create: '/football-madness', picks, results: PICKEM_RESULTS },
    (gameId, score) => ({
      gameId,
      predictedOutcome: score[2] ?? outcomeOf(score),
      predictedHomeScore: score[0],
      predictedAwayScore: score[1],
    }),
    {
      poolType,
      week,
      games: (games ?? upcomingGames(site.clock)).map((match) => ({ ...match, week })),
      ...form,
    },
  );
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export const finalScores = (byGame) => ({
  gameScores: mapValues(byGame, ([homeScore, awayScore]) => ({ homeScore, awayScore })),
});

const seriesCall = ([seriesWinner, gamesInSeries]) => ({ seriesWinner, gamesInSeries });

export const seriesResults = (bySeries) => ({
  seriesResults: mapValues(bySeries, (call) => call && seriesCall(call)),
});

const ROUNDS = {
  WC: ['Wild Card Round', 'best-of-3'],
  DS: ['Division Series', 'best-of-5'],
  CS: ['League Championship Series', 'best-of-7'],
  WS: ['World Series', 'best-of-7'],
};

/** The series form, for the round that the id starts with: `WC1`, `DS2`, `CS1` or `WS`. */
export function seriesForm(seriesId, pickDeadline, more = {}) {
  const [round, seriesFormat] = ROUNDS[seriesId.slice(0, 2)];
  const unset = { pointsForWinner: 0, pointsForGames: 0 };
  const rival = { 2: 'Padres', 3: 'Braves', 4: 'Phillies' }[seriesId[2]];
  const teams = { team1: 'Mets', team2: rival ?? 'Cubs' };
  return { seriesId, round, seriesFormat, pickDeadline, ...teams, ...unset, ...more };
}

/** Sheets look like `{ WS: ['Mets', 6] }`. The `series` are added before anyone joins. */
export function openPlayoffs(site, form = {}) {
  return openBatchPool(
    site,
    { create: '/mlb-playoff', picks: 'mlb-playoff', results: 'process-mlb-playoff-results' },
    (seriesId, call) => ({ seriesId, ...seriesCall(call) }),
    { poolType: 'mlb-playoff-points', week: 'Postseason', games: [], ...form },
  );
}

const DAYS = { thursday: 0, sunday: 1, monday: 2 };

/** Every week has DAL at PHI on Thursday, KC at LAC and BAL at BUF on Sunday, DET at GB on Monday. */
const GAME_DAYS = ['thursday', 'sunday', 'sunday', 'monday'];

export const HOME_WINS = { PHI: 'win', LAC: 'win', BUF: 'win', GB: 'win' };

/** A Survivor pool of three weeks, ten minutes apart. */
export async function openSurvivor(site, { weeks = 3, ...form } = {}) {
  const start = site.clock.now().getTime();
  const kickoff = (week, day) => new Date(start + (week * 10 + DAYS[day]) * MINUTE).toISOString();
  const games = Array.from({ length: weeks }, (_, index) => index + 1).flatMap((week) =>
    upcomingGames(site.clock, 4).map(({ gameId, awayTeam, homeTeam }, index) =>
      game(`w${week}${gameId}`, awayTeam, homeTeam, kickoff(week, GAME_DAYS[index]), {
        week: `Week ${week}`,
      }),
    ),
  );
  const opened = await openBy(
    site,
    { create: '', results: 'process-results' },
    { poolType: 'survivor', games, lastWeek: weeks, ...form },
  );
  const { path, players, results } = opened;
  const body = ({ id }, week, pick) => ({
    userId: id,
    week: `Week ${week}`,
    pick,
    pickType: 'team',
  });
  const pick = (player, week, team) => player.post(`${path}/picks`, body(player, week, team));
  const reach = (week, day) => site.goTo(kickoff(week, day));
  const grade = (week, byTeam) => results({ week: `Week ${week}`, results: byTeam });

  /** One team for each player, in order; null makes no pick. */
  async function pickAll(week, teams) {
    for (const [index, team] of teams.entries()) if (team) await pick(players[index], week, team);
  }

  return {
    ...opened,
    kickoff,
    reach,
    grade,
    pick,
    pickAll,
    tryPick: (player, week, team) => player.send('POST', `${path}/picks`, body(player, week, team)),
    rebuy: (player) => player.send('POST', `${path}/rebuy`, { userId: player.id }),
    rebuyStatus: (player) => player.get(`${path}/rebuy-status/${player.id}`),
    outIn: () => opened.column('eliminatedWeek'),
    teamsOf: async (player) =>
      (await player.get(`${path}/picks/${player.id}`)).picks.map(({ teamName }) => teamName),
    /** A whole week, from its picks to its results. */
    play: async (week, teams, byTeam = HOME_WINS) => {
      await pickAll(week, teams);
      await reach(week, 'monday');
      return (await grade(week, byTeam)).pool;
    },
  };
}

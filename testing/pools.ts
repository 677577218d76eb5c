import { DAY, HOUR } from '#domain/time/display.ts';

const MATCHUPS = [
  ['Dallas Cowboys', 'Philadelphia Eagles'],
  ['Kansas City Chiefs', 'Los Angeles Chargers'],
  ['Baltimore Ravens', 'Buffalo Bills'],
  ['Detroit Lions', 'Green Bay Packers'],
];

export const game = (gameId, awayTeam, homeTeam, gameTime, more = {}) => ({
  gameId,
  awayTeam,
  homeTeam,
  gameTime,
  pickDeadline: gameTime,
  week: 'Week 1',
  ...more,
});

/** Games `g1`, `g2` and so on: the first a day from now, and the rest an hour apart. */
export const upcomingGames = (clock, count = 3) =>
  MATCHUPS.slice(0, count).map(([away, home], index) =>
    game(`g${index + 1}`, away, home, clock.in(DAY + index * HOUR)),
  );

export const poolForm = (clock, more = {}) => ({
  name: 'Sunday Sats',
  poolType: 'nfl-pickem',
  entryFee: 1000,
  maxParticipants: 16,
  week: 'Week 1',
  games: upcomingGames(clock),
  ...more,
});

/** A pool with its creator, so many paid entrants, and shorthand for what tests do in it. */
export async function openPool(site, { entrants = 0, ...more } = {}) {
  const [creator, ...players] = await site.players(entrants + 1);
  const form = poolForm(site.clock, more);
  const { pool } = await creator.post('/api/pools', form);
  const path = `/api/pools/${pool.id}`;
  for (const player of players) {
    if (pool.visibility === 'private') await player.acceptInvite(creator, pool);
    if (pool.entryFee > 0) await player.enter(pool);
    else await player.post(`${path}/join`);
  }
  return {
    pool,
    path,
    creator,
    players,
    games: form.games,
    current: async () => (await creator.get(path)).pool,
    table: async () => (await creator.get(`${path}/leaderboard?limit=1000`)).entries,
    results: (body) => site.admin.post(`${path}/results`, body),
    balances: () => Promise.all(players.map((player) => player.balance())),
  };
}

/** `{ g1: 'home' }` as the body of a Pick 'Em sheet. */
export const winners = (byGame, tiebreakerPick) => ({
  picks: Object.entries(byGame).map(([gameId, pick]) => ({ gameId, pick })),
  tiebreakerPick,
});

/** Pays for gift seats by invoice, and gives the API's path for each link that is open. */
export async function buyGifts(giver, { id: poolId }, quantity = 1) {
  await giver.pay(await giver.post('/api/payments/lightning', { type: 'gift', poolId, quantity }));
  const { gifts } = await giver.get(`/api/pools/${poolId}/gifts`);
  return gifts.flatMap(({ url }) => (url ? `/api/gifts/${url.split('/').at(-1)}` : []));
}

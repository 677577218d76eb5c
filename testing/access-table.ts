import { randomUUID } from 'node:crypto';
import { decodeLnurl } from '#domain/money/lnurl.ts';
import { DAY } from '#domain/time/display.ts';
import { CALLBACK, newWallet } from './login-wallet.ts';
import { game, poolForm, upcomingGames, winners } from './pools.ts';
import { PASSWORD } from './site.ts';
import { ADDRESS } from './withdrawing.ts';

export const ROLES = ['visitor', 'stranger', 'entrant', 'creator', 'administrator'];

const ANYONE = [200, 200, 200, 200, 200];
const USERS = [401, 200, 200, 200, 200];
const MEMBERS = [401, 403, 200, 200, 200];
const ORGANIZERS = [401, 403, 403, 200, 200];
const ENTRANT = [401, 403, 200, 403, 403];
const CREATOR = [401, 403, 403, 200, 403];
const ADMIN = [401, 403, 403, 403, 200];

const series = (clock, seriesId) => ({
  seriesId,
  round: 'Wild Card Round',
  team1: 'Tigers',
  team2: 'Guardians',
  pickDeadline: clock.in(2 * DAY),
});

const survivor = (clock) => ({
  poolType: 'survivor',
  rebuyEnabled: true,
  games: [...upcomingGames(clock), game('w2', 'NYJ', 'NE', clock.in(8 * DAY), { week: 2 })],
});

const DALLAS = { week: 1, pick: 'DAL' };

/** The pools that rows name. `prepare` runs once the entrant is seated, and may give path parameters. */
export const POOL_KINDS = {
  empty: { empty: true },
  pickem: {},
  madness: { form: () => ({ poolType: 'football-madness' }) },
  soccer: { form: () => ({ poolType: 'soccer-pickem' }) },
  survivor: {
    form: survivor,
    prepare: async ({ entrant, path }) => ({
      pickId: (await entrant.post(`${path}/picks`, DALLAS)).pick.id,
    }),
  },
  eliminated: {
    form: survivor,
    async prepare({ entrant, administrator, path }) {
      await entrant.post(`${path}/picks`, DALLAS);
      await administrator.post(`${path}/results`, { week: 1, results: { DAL: 'loss' } });
    },
  },
  fantasy: { form: () => ({ poolType: 'nfl-fantasy' }) },
  mlb: {
    form: () => ({ poolType: 'mlb-playoff-points', games: [] }),
    async prepare({ creator, path, clock }) {
      await creator.post(`${path}/mlb-series`, series(clock, 's1'));
      return { seriesId: 's1' };
    },
  },
};

const body = (value) => (scene) => ({ body: typeof value === 'function' ? value(scene) : value });
const newPool = (more) => body(({ clock }) => poolForm(clock, more));
const aSeries = (seriesId) => body(({ clock }) => series(clock, seriesId));

const DEPOSIT = { type: 'deposit', amount: 100 };
const PICKS = body(winners({ g1: 'home' }));
const SCORES = body({ picks: [{ gameId: 'g1', predictedHomeScore: 2, predictedAwayScore: 1 }] });
const RESULTS = body({ gameResults: { g1: 'home' } });
const ROSTER = 'name,position,team\nJosh Allen,QB,BUF';
const TIGERS = { seriesWinner: 'Tigers', gamesInSeries: 3 };

async function signature({ caller }) {
  const { k1 } = await caller.post('/api/auth/lightning/init');
  return { query: `?${new URLSearchParams(newWallet().sign(k1))}`, k1 };
}

async function signedCode(scene) {
  const { query, k1 } = await signature(scene);
  await scene.caller.get(CALLBACK + query);
  return { body: { k1 } };
}

/** So that logging out leaves the role's first session for the other rows. */
async function secondSession({ caller }) {
  if (caller.id) await caller.signIn('login', caller.username, caller.password);
}

const entrantsInvoice = ({ entrant }) => entrant.post('/api/payments/lightning', DEPOSIT);

const WITHDRAWAL = { lightningAddress: ADDRESS, amount: 10 };

async function entrantsWithdrawal({ entrant }) {
  return { params: (await entrant.post('/api/withdrawals', WITHDRAWAL)).withdrawal };
}

async function entrantsLink({ entrant }) {
  const { lnurl } = await entrant.post('/api/withdrawals/link');
  const { invoice } = await entrant.post('/api/practice/invoice', { amount: 10 });
  return { query: `${new URL(decodeLnurl(lnurl)).search}&pr=${invoice}` };
}

async function aFixture({ creator, clock }) {
  const games = (await creator.get('/api/schedules/nfl')).games.slice(0, 1);
  const { pool } = await creator.post('/api/pools', poolForm(clock, { games }));
  const [{ fixtureId: id }] = (await creator.get(`/api/pools/${pool.id}/games`)).games;
  return { body: { fixtures: [{ id, result: 'pending' }] } };
}

const ACCOUNT_ROWS = {
  'GET /api/health': [ANYONE],
  'GET /api/site': [ANYONE],
  'GET /api/schedules/nfl': [ANYONE],
  'POST /api/auth/register/username': [
    ANYONE,
    body(() => ({ username: randomUUID().slice(0, 8), password: PASSWORD })),
  ],
  'POST /api/auth/login/username': [
    ANYONE,
    body(({ stranger }) => ({ username: stranger.username, password: PASSWORD })),
  ],
  'POST /api/auth/logout': [ANYONE, secondSession],
  'GET /api/auth/me': [USERS],
  'PUT /api/auth/email': [USERS, body({ email: '' })],
  'POST /api/auth/change-password': [
    USERS,
    body(({ caller: { password = PASSWORD } }) => ({
      currentPassword: password,
      newPassword: password,
    })),
  ],
  'POST /api/auth/lightning/init': [ANYONE],
  'GET /api/auth/lightning/callback': [ANYONE, signature],
  'POST /api/auth/lightning/complete': [ANYONE, signedCode],

  'GET /api/notifications/:userId': [ENTRANT],
  'PUT /api/notifications/read': [USERS],
  'PUT /api/notifications/:id/read': [
    ENTRANT,
    async ({ entrant }) => ({ params: { id: (await entrant.notifications())[0].id } }),
  ],

  'POST /api/payments/lightning': [USERS, body(DEPOSIT)],
  'GET /api/payments/:paymentHash/status': [
    ENTRANT,
    async (scene) => ({ params: await entrantsInvoice(scene) }),
  ],
  'POST /api/practice/pay': [
    ANYONE,
    async (scene) => ({ body: { invoice: (await entrantsInvoice(scene)).invoice } }),
  ],
  'GET /api/wallet': [USERS],
  'GET /api/admin/ledger': [ADMIN],

  'POST /api/withdrawals': [USERS, body(WITHDRAWAL)],
  'GET /api/withdrawals/:id': [ENTRANT, entrantsWithdrawal],
  'POST /api/withdrawals/link': [USERS],
  'GET /api/lnurl/withdraw': [ANYONE, entrantsLink],
  'GET /api/lnurl/withdraw/callback': [ANYONE, entrantsLink],
  'PUT /api/wallet/payout-address': [USERS, body({ lightningAddress: null })],
  'POST /api/practice/invoice': [ANYONE, body({ amount: 10 })],
  'GET /api/admin/withdrawals': [ADMIN],
  'POST /api/admin/withdrawals/:id/check': [ADMIN, entrantsWithdrawal],
  'PUT /api/admin/withdrawals/paused': [ADMIN, body({ paused: false })],
  // The site has collected no fees, so an administrator gets as far as the balance.
  'POST /api/admin/fees/withdraw': [[401, 403, 403, 403, 402], body(WITHDRAWAL)],

  'POST /api/schedules/preview': [USERS, body('date,away,home\n2026-09-13,Bears,Lions')],
  'POST /api/setups/preview': [USERS, () => ({ query: '?poolType=nba-points', body: 'Celtics' })],
  'GET /api/nfl-players': [ANYONE],
  'POST /api/admin/nfl-players/preview': [ADMIN, body(ROSTER)],
  'POST /api/admin/nfl-players': [ADMIN, body(ROSTER)],

  'POST /api/schedules/feed': [
    [401, 404, 404, 404, 404],
    body({ league: 'nba', from: '2026-11-01', to: '2026-11-02' }),
  ],
  'GET /api/admin/fixtures': [ADMIN],
  'POST /api/admin/fixtures/preview': [ADMIN, aFixture],
  'POST /api/admin/fixtures': [ADMIN, aFixture],

  'GET /api/pools': [ANYONE],
  'POST /api/pools': [USERS, newPool()],
  'POST /api/pools/pickem': [USERS, newPool()],
  'POST /api/pools/football-madness': [USERS, newPool({ poolType: 'football-madness' })],
  'POST /api/pools/mlb-playoff': [USERS, newPool({ poolType: 'mlb-playoff-points', games: [] })],
};

/** By the kind of pool that `:id` names. */
const POOL_ROWS = {
  empty: { 'DELETE /api/pools/:id': [CREATOR] },
  pickem: {
    'GET /api/pools/:id': [ANYONE],
    'GET /api/pools/:id/joinable': [ANYONE],
    'GET /api/pools/:id/games': [ANYONE],
    'GET /api/pools/:id/participants': [ANYONE],
    'GET /api/pools/:id/leaderboard': [ANYONE],
    'GET /api/pools/:id/live': [ANYONE],
    'GET /api/pools/:id/rank-history': [ANYONE],
    'GET /api/pools/:id/log': [MEMBERS],
    'GET /api/pools/:id/money': [MEMBERS],
    'GET /api/pools/:id/progress': [ORGANIZERS],
    'GET /api/pools/:id/sheet': [ENTRANT],
    'GET /api/pools/:id/picks/:userId': [ENTRANT],
    'GET /api/pools/:id/picks/all': [MEMBERS],
    'GET /api/pools/:id/weekly-picks/:week': [MEMBERS, () => ({ params: { week: 1 } })],
    'PUT /api/pools/:id': [CREATOR, body({ name: 'Renamed' })],
    'POST /api/pools/:id/join': [USERS],
    'POST /api/pools/:id/fund': [CREATOR],
    'POST /api/pools/:id/cancel': [ORGANIZERS],
    'PUT /api/pools/:id/sheet': [ENTRANT, PICKS],
    'POST /api/pools/:id/picks/pickem': [ENTRANT, PICKS],
    'POST /api/pools/:id/results': [ADMIN, RESULTS],
    'POST /api/admin/pools/:id/process-pickem-results': [ADMIN, RESULTS],
    'POST /api/admin/pools/:id/settle': [ADMIN],
  },
  madness: {
    'GET /api/pools/:id/picks/football-madness/:userId': [ENTRANT],
    'GET /api/pools/:id/picks/football-madness/all': [MEMBERS],
    'POST /api/pools/:id/picks/football-madness': [ENTRANT, SCORES],
  },
  soccer: {
    'GET /api/pools/:id/picks/soccer/:userId': [ENTRANT],
    'GET /api/pools/:id/picks/soccer/all': [MEMBERS],
    'POST /api/pools/:id/picks/soccer': [ENTRANT, SCORES],
  },
  survivor: {
    'GET /api/pools/:id/eliminations': [ANYONE],
    'GET /api/pools/:id/weekly-results': [MEMBERS],
    'GET /api/pools/:id/rebuy-status/:userId': [ENTRANT],
    'POST /api/pools/:id/picks': [ENTRANT, body({ week: 2, pick: 'NE' })],
    'PUT /api/pools/:id/picks/:pickId': [ENTRANT, body({ pick: 'KC' })],
    'POST /api/admin/pools/:id/process-results': [ADMIN, body({ week: 1, results: { KC: 'win' } })],
  },
  fantasy: {
    'GET /api/pools/:id/statistics': [ANYONE, () => ({ query: '?week=1' })],
    'POST /api/pools/:id/results/preview': [
      ADMIN,
      () => ({ query: '?week=1', body: 'player,rec\nTravis Kelce,7' }),
    ],
  },
  eliminated: { 'POST /api/pools/:id/rebuy': [ENTRANT] },
  mlb: {
    'GET /api/pools/:id/mlb-series': [ANYONE],
    'GET /api/pools/:id/picks/mlb-playoff/:userId': [ENTRANT],
    'GET /api/pools/:id/picks/mlb-playoff/all': [MEMBERS],
    'POST /api/pools/:id/mlb-series': [ORGANIZERS, aSeries('s2')],
    'PUT /api/pools/:id/mlb-series/:seriesId': [ORGANIZERS, aSeries('renamed')],
    'DELETE /api/pools/:id/mlb-series/:seriesId': [ORGANIZERS],
    'POST /api/pools/:id/picks/mlb-playoff': [
      ENTRANT,
      body({ picks: [{ seriesId: 's1', ...TIGERS }] }),
    ],
    'POST /api/admin/pools/:id/process-mlb-playoff-results': [
      ADMIN,
      body({ seriesResults: { s1: TIGERS } }),
    ],
  },
};

const rows = (table, kind) =>
  Object.entries(table).map(([route, [statuses, request]]) => ({ route, kind, statuses, request }));

/**
 * A row is the status that each of the `ROLES` gets, then a function for any `body`, `params` or
 * `query` that makes the request valid. `:userId` is the entrant's, whoever is asking.
 */
export const ACCESS = [
  ...rows(ACCOUNT_ROWS),
  ...Object.entries(POOL_ROWS).flatMap(([kind, table]) => rows(table, kind)),
];

import { randomUUID } from 'node:crypto';
import { DAY } from '#domain/time/display.ts';
import { nflField } from '../playoffs.ts';
import { game, poolForm, upcomingGames, winners } from '../pools.ts';
import { CHAT_POOL } from './chat.ts';
import { OFFICE_POOL } from './office.ts';
import { ADMIN, ANYONE, body, CREATOR, ENTRANT, MEMBERS, ORGANIZERS, USERS } from './roles.ts';

const series = (clock, seriesId) => ({
  seriesId,
  round: 'Wild Card Round',
  team1: 'Tigers',
  team2: seriesId === 's2' ? 'Yankees' : 'Guardians',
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
  pickem: {
    prepare: async ({ entrant, path }) => ({
      entryId: (await entrant.get(`${path}/sheet`)).entryId,
    }),
  },
  graded: { form: () => ({ resultsBy: 'creator' }) },
  played: {
    form: (clock) => ({ games: upcomingGames(clock, 1), reviewMinutes: 60 }),
    prepare: ({ administrator, path }) =>
      administrator.post(`${path}/results`, { gameResults: { g1: 'home' } }).then(() => ({})),
  },
  chat: CHAT_POOL,
  office: OFFICE_POOL,
  squares: { form: (clock) => ({ poolType: 'squares', games: upcomingGames(clock, 1) }) },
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
  fantasy: { form: () => ({ poolType: 'nfl-fantasy', resultsBy: 'creator' }) },
  mlb: {
    form: () => ({ poolType: 'mlb-playoff-points', games: [] }),
    async prepare({ creator, path, clock }) {
      await creator.post(`${path}/mlb-series`, series(clock, 's1'));
      return { seriesId: 's1' };
    },
  },
};

const newPool = (more) => body(({ clock }) => poolForm(clock, more));
const aSeries = (seriesId) => body(({ clock }) => series(clock, seriesId));

const PICKS = body(winners({ g1: 'home' }));
const SCORES = body({ picks: [{ gameId: 'g1', predictedHomeScore: 2, predictedAwayScore: 1 }] });
const RESULTS = body({ gameResults: { g1: 'home' } });
const ROSTER = 'name,position,team\nJosh Allen,QB,BUF';
const TIGERS = { seriesWinner: 'Tigers', gamesInSeries: 3 };

async function aFixture({ creator, clock }) {
  const games = (await creator.get('/api/schedules/nfl')).games.slice(0, 1);
  const { pool } = await creator.post('/api/pools', poolForm(clock, { games }));
  const [{ fixtureId: id }] = (await creator.get(`/api/pools/${pool.id}/games`)).games;
  return { body: { fixtures: [{ id, result: 'pending' }] } };
}

const aField = ({ clock }) => ({
  params: { key: 'nfl-2027' },
  body: { setup: { teams: nflField(), pickDeadline: clock.in(DAY) } },
});

async function anInvite({ creator, clock }) {
  const { pool } = await creator.post('/api/pools', poolForm(clock, { visibility: 'private' }));
  return { params: (await creator.get(`/api/pools/${pool.id}/invite`)).invite };
}

export const SITE_ROWS = {
  'GET /api/health': [ANYONE],
  'GET /api/site': [ANYONE],
  'GET /api/schedules/nfl': [ANYONE],
  'GET /api/notifications/:userId': [ENTRANT],
  'PUT /api/notifications/read': [USERS],
  'PUT /api/notifications/:id/read': [
    ENTRANT,
    async ({ entrant }) => ({ params: { id: (await entrant.notifications())[0].id } }),
  ],

  'POST /api/schedules/preview': [USERS, body('date,away,home\n2026-09-13,Bears,Lions')],
  'POST /api/setups/preview': [USERS, () => ({ query: '?poolType=nba-points', body: 'Celtics' })],
  'GET /api/nfl-players': [ANYONE],
  'POST /api/admin/nfl-players/preview': [ADMIN, body(ROSTER)],
  'POST /api/admin/nfl-players': [ADMIN, body(ROSTER)],

  'POST /api/schedules/feed': [
    [401, 404, 404, 404, 404],
    body({ league: 'nba', from: '2026-11-01', to: '2026-11-02' }),
  ],
  'GET /api/tournaments': [ANYONE],
  'POST /api/admin/tournaments/:key/preview': [ADMIN, aField],
  'POST /api/admin/tournaments/:key': [ADMIN, aField],
  'POST /api/admin/tournaments/feed/march': [
    [401, 403, 403, 403, 404],
    body({ from: '2027-03-18' }),
  ],
  'GET /api/admin/fixtures': [ADMIN],
  'POST /api/admin/fixtures/preview': [ADMIN, aFixture],
  'POST /api/admin/fixtures': [ADMIN, aFixture],

  'GET /api/invites/:code': [ANYONE, anInvite],
  'POST /api/invites/:code': [USERS, anInvite],
  'GET /api/admin/disputes': [ADMIN],
  'POST /api/admin/disputes/:id': [
    [401, 403, 403, 403, 404],
    () => ({ params: { id: randomUUID() }, body: { upheld: false } }),
  ],

  'GET /api/pools': [ANYONE],
  'POST /api/pools': [USERS, newPool()],
  'POST /api/pools/pickem': [USERS, newPool()],
  'POST /api/pools/football-madness': [USERS, newPool({ poolType: 'football-madness' })],
  'POST /api/pools/mlb-playoff': [USERS, newPool({ poolType: 'mlb-playoff-points', games: [] })],
};

/** By the kind of pool that `:id` names. */
export const POOL_ROWS = {
  squares: {
    'GET /api/pools/:id/squares': [ANYONE],
    'POST /api/pools/:id/squares/draw': [CREATOR],
  },
  empty: { 'DELETE /api/pools/:id': [CREATOR] },
  played: { 'GET /api/pools/:id/scenarios': [ANYONE] },
  pickem: {
    'GET /api/pools/:id': [ANYONE],
    'GET /api/pools/:id/joinable': [ANYONE],
    'GET /api/pools/:id/games': [ANYONE],
    'GET /api/pools/:id/participants': [ANYONE],
    'GET /api/pools/:id/leaderboard': [ANYONE],
    'GET /api/pools/:id/live': [ANYONE],
    'GET /api/pools/:id/rank-history': [ANYONE],

    'GET /api/pools/:id/what-if': [MEMBERS],
    'GET /api/pools/:id/recap': [MEMBERS],
    'GET /api/pools/:id/team-form': [ANYONE],
    'GET /api/pools/:id/log': [MEMBERS],
    'GET /api/pools/:id/money': [MEMBERS],
    'GET /api/pools/:id/pick-counts': [ORGANIZERS],
    'GET /api/pools/:id/progress': [ORGANIZERS],
    'GET /api/pools/:id/sheet': [ENTRANT],
    'GET /api/pools/:id/picks/:userId': [ENTRANT],
    'GET /api/pools/:id/picks/all': [MEMBERS],
    'GET /api/pools/:id/weekly-picks/:week': [MEMBERS, () => ({ params: { week: 1 } })],
    'PUT /api/pools/:id': [CREATOR, body({ name: 'Renamed' })],
    'POST /api/pools/:id/join': [USERS],
    'POST /api/pools/:id/fund': [CREATOR],
    'GET /api/pools/:id/invite': [CREATOR],
    'POST /api/pools/:id/invite': [CREATOR],
    'DELETE /api/pools/:id/invite': [CREATOR],
    'GET /api/pools/:id/season': [MEMBERS],
    'PUT /api/pools/:id/team-name': [ENTRANT, body({ teamName: 'Stackers' })],
    'POST /api/pools/:id/leave': [ENTRANT],
    'DELETE /api/pools/:id/participants/:entryId': [ORGANIZERS],
    'POST /api/pools/:id/cancel': [ORGANIZERS],
    'PUT /api/pools/:id/sheet': [ENTRANT, PICKS],
    'POST /api/pools/:id/picks/pickem': [ENTRANT, PICKS],
    'POST /api/admin/pools/:id/process-pickem-results': [ADMIN, RESULTS],
    'POST /api/admin/pools/:id/settle': [ADMIN],
  },
  graded: {
    'POST /api/pools/:id/results': [ORGANIZERS, body({})],
    'GET /api/pools/:id/disputes': [MEMBERS],
    // Nothing has been graded, so an entrant gets as far as the result.
    'POST /api/pools/:id/disputes': [[401, 403, 409, 403, 403], body({ logId: 1, reason: 'No' })],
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
    'GET /api/pools/:id/split': [MEMBERS],
    // No week is complete, so an entrant gets as far as that.
    'PUT /api/pools/:id/split': [[401, 403, 409, 403, 403], body({ agree: true })],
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
      ORGANIZERS,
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

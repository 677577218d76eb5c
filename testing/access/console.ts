import { ADMIN, ANYONE, body, USERS } from './roles.ts';

const aboutNewcomer =
  (sent) =>
  async ({ newcomer }) => ({ params: { id: (await newcomer()).id }, body: sent });
const aboutEntrant =
  (sent) =>
  ({ entrant }) => ({ params: { id: entrant.id }, body: sent });
const unknownLink = () => ({ params: { token: 'unknown', kind: 'recaps' } });

export const CONSOLE_ROWS = {
  'GET /api/site/terms': [ANYONE],
  'GET /api/admin/needs': [ADMIN],
  'GET /api/admin/users': [ADMIN],
  'GET /api/admin/users/:id': [ADMIN, aboutEntrant()],
  'GET /api/admin/users/:id/statement': [ADMIN, aboutEntrant()],
  'GET /api/admin/users/:id/pools': [ADMIN, aboutEntrant()],
  'PUT /api/admin/users/:id/suspended': [ADMIN, aboutNewcomer({ suspended: true, reason: 'Spam' })],
  'PUT /api/admin/users/:id/role': [ADMIN, aboutNewcomer({ isAdmin: false })],
  'PUT /api/admin/users/:id/may-create-pools': [ADMIN, aboutNewcomer({ mayCreatePools: true })],
  'POST /api/admin/users/:id/adjustments': [ADMIN, aboutEntrant({ amount: -1, reason: 'A test' })],
  'POST /api/admin/users/:id/password-reset': [ADMIN, aboutNewcomer({})],
  'GET /api/admin/site': [ADMIN],
  'PUT /api/admin/site': [ADMIN, body({ name: 'Meetup Pools' })],
  'POST /api/admin/site/invite': [ADMIN],
  'GET /api/admin/log': [ADMIN],
  'GET /api/admin/unbooked': [ADMIN],
  // These get as far as finding nothing. Their own tests give them something to find.
  'POST /api/admin/unbooked/:id': [
    [401, 403, 403, 403, 404],
    () => ({ params: { id: 1 }, body: { to: 'outside' } }),
  ],
  'POST /api/mail/confirmation': [[401, 409, 409, 409, 409]],
  'POST /api/mail/confirm/:token': [Array(5).fill(409), unknownLink],
  'POST /api/mail/unsubscribe/:token/:kind': [Array(5).fill(404), unknownLink],
  'GET /api/mail/unsubscribe/:token/:kind': [Array(5).fill(404), unknownLink],
  'PUT /api/mail/kinds/:kind': [
    USERS,
    () => ({ params: { kind: 'recaps' }, body: { wanted: false } }),
  ],
};

import type { accountRoutes } from '#domain/protocol/accounts.ts';
import type { Handlers } from '../platform/http/handlers.ts';
import { changeEmail } from './change-email.ts';
import { changePassword } from './change-password.ts';
import { cookieOptions, SESSION_COOKIE, setSessionCookie } from './cookies.ts';
import { logIn } from './log-in.ts';
import { hashPassword } from './passwords.ts';
import { presentUser } from './present.ts';
import { createUser } from './register.ts';
import { endSessions, startSession } from './sessions.ts';

export const accountHandlers: Handlers<typeof accountRoutes> = {
  async 'POST /api/auth/register/username'({ site, body, request, response }) {
    await site.limits.spend('registrations', request.ip ?? '');
    const password = await hashPassword(body.password);
    const { user, token } = await site.db.transaction(async (tx) => {
      const { id } = await createUser(tx, { ...body, password, authType: 'username' });
      return { user: await presentUser(tx, id), token: startSession(tx, id) };
    });
    setSessionCookie(response, site.settings, token);
    return { user };
  },

  async 'POST /api/auth/login/username'({ site, body, request, response }) {
    const { userId, token } = await logIn(site, body, request.ip ?? '');
    setSessionCookie(response, site.settings, token);
    return { user: await presentUser(site.db.reader(), userId) };
  },

  async 'GET /api/auth/me'({ site, viewer }) {
    return { user: await presentUser(site.db.reader(), viewer.id) };
  },

  async 'POST /api/auth/logout'({ site, viewer, response }) {
    if (viewer) await site.db.transaction((tx) => endSessions(tx, viewer, 'this'));
    response.clearCookie(SESSION_COOKIE, cookieOptions(site.settings));
    return {};
  },

  'PUT /api/auth/email': ({ site, viewer, body }) =>
    site.db.transaction((tx) => changeEmail(tx, viewer.id, body.email ?? null)),

  async 'POST /api/auth/change-password'({ site, viewer, body }) {
    await changePassword(site, viewer, body);
    return {};
  },
};

import { changeEmail } from './email.ts';
import type { accountRoutes } from '#domain/protocol/accounts.ts';
import { cookieOptions, SESSION_COOKIE, setSessionCookie } from '#server/platform/http/cookies.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { PeopleSite } from '../site.ts';
import { changePassword, setPassword } from './credentials.ts';
import { User } from './entities.ts';
import { logIn, logOutEverywhere } from './log-in-and-out.ts';
import { hashPassword } from './passwords.ts';
import { announceAccount, answerWithUser, presentUser } from './present.ts';
import { makeRecoveryCodes, markCodesSaved, recoverAccount } from './recovery-codes.ts';
import { admitNewcomer, createUser } from './register.ts';
import { endSessions, startSession } from './sessions.ts';

export const accountHandlers: Handlers<typeof accountRoutes, PeopleSite> = {
  async 'POST /api/auth/register/username'({ site, body, request, response }) {
    await site.limits.spend('registrations', request.ip ?? '');
    await admitNewcomer(site, site.db.sharingReader(), body.invite);
    // Registrations queue apart from logins at the same address, which need not wait for them.
    const password = await hashPassword(body.password, `new at ${request.ip}`);
    const { user, token } = await site.db.transaction(async (tx) => {
      const { id } = await createUser(tx, {
        username: body.username,
        password,
        authType: 'username',
      });
      return { user: await presentUser(site, id, tx), token: startSession(tx, id) };
    });
    setSessionCookie(response, site.settings, token);
    return { user };
  },

  async 'POST /api/auth/login/username'({ site, body, request, response }) {
    const { userId, token } = await logIn(site, body, request.ip ?? '');
    setSessionCookie(response, site.settings, token);
    return { user: await presentUser(site, userId) };
  },

  async 'GET /api/auth/me'({ site, viewer }) {
    return { user: await presentUser(site, viewer.id) };
  },

  async 'POST /api/auth/logout'({ site, viewer, response }) {
    if (viewer) await site.db.transaction((tx) => endSessions(tx, viewer, 'this'));
    response.clearCookie(SESSION_COOKIE, cookieOptions(site.settings));
    return {};
  },

  async 'POST /api/auth/logout-everywhere'({ site, viewer, response }) {
    await site.db.transaction((tx) => logOutEverywhere(tx, viewer.id));
    response.clearCookie(SESSION_COOKIE, cookieOptions(site.settings));
    return {};
  },

  'PUT /api/auth/email': answerWithUser(changeEmail),

  'PUT /api/auth/time-zone': answerWithUser(({ site, viewer }, { timeZone }) =>
    site.db.transaction(async (tx) => {
      await tx.em.nativeUpdate(User, viewer.id, { timeZone });
      await announceAccount(tx, viewer.id);
    }),
  ),

  async 'POST /api/auth/change-password'(call) {
    await changePassword(call, call.body);
    return {};
  },

  'POST /api/auth/set-password': answerWithUser(setPassword),

  'POST /api/auth/recovery-codes': async (call) => ({
    codes: await makeRecoveryCodes(call, call.body),
  }),

  'POST /api/auth/recovery-codes/saved': answerWithUser(markCodesSaved),

  async 'POST /api/auth/recover'({ site, body, request, response }) {
    const { userId, token } = await recoverAccount(site, body, request.ip ?? '');
    setSessionCookie(response, site.settings, token);
    return { user: await presentUser(site, userId) };
  },
};

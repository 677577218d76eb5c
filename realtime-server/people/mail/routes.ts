import { mailRoutes } from '#domain/protocol/mail.ts';
import type { PeopleSite } from '../site.ts';
import { presentUser } from '../accounts/present.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { chooseMail, confirmEmail, resendConfirmation, unsubscribe } from '../accounts/email.ts';

export const mailHandlers: Handlers<typeof mailRoutes, PeopleSite> = {
  async 'POST /api/mail/confirmation'(call) {
    await resendConfirmation(call);
    return {};
  },

  'POST /api/mail/confirm/:token': ({ site, params }) =>
    site.db.transaction((tx) => confirmEmail(tx, params.token)),

  async 'PUT /api/mail/kinds/:kind'({ site, viewer, params, body }) {
    await site.db.transaction((tx) => chooseMail(tx, viewer.id, params.kind, body.wanted));
    return { user: await presentUser(site, viewer.id) };
  },

  async 'POST /api/mail/unsubscribe/:token/:kind'({ site, params }) {
    await site.db.transaction((tx) => unsubscribe(tx, params.token, params.kind));
    return {};
  },

  // Programs that scan mail open its links, so opening this one must change nothing.
  async 'GET /api/mail/unsubscribe/:token/:kind'({ params, response }) {
    response.status(303).location(`/mail/unsubscribe/${params.token}/${params.kind}`);
    return { text: '' };
  },
};

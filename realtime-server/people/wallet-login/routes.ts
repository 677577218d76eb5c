import { randomBytes } from 'node:crypto';
import { LockMode } from '@mikro-orm/core';
import QRCode from 'qrcode';
import { encodeLnurl } from '#domain/money/lnurl.ts';
import type { walletLoginRoutes } from '#domain/protocol/wallet-login.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { cookieOptions, readCookie, setSessionCookie } from '#server/platform/http/cookies.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import { newToken } from '#server/platform/tokens.ts';
import { User } from '../accounts/entities.ts';
import { answerWithUser, presentUser } from '../accounts/present.ts';
import { admitNewcomer, createUser } from '../accounts/register.ts';
import { startSession } from '../accounts/sessions.ts';
import type { PeopleSite } from '../site.ts';
import { rememberHost } from './host.ts';
import { linkWallet, unlinkWallet } from './link.ts';
import {
  acceptSignature,
  createLoginRequest,
  lockWalletKey,
  LOGIN_COOKIE,
  redeemLoginRequest,
} from './requests.ts';

async function ownerOfKey(
  tx: Tx,
  lightningPubkey: string,
  admit: () => Promise<void>,
): Promise<User> {
  await lockWalletKey(tx, lightningPubkey);
  // An unlink either comes first, or waits and then ends the session that this starts.
  const lockMode = LockMode.PESSIMISTIC_READ;
  const known = await tx.em.findOne(User, { lightningPubkey }, { lockMode });
  if (known) return known;
  await admit();
  await rememberHost(tx);
  // The name is random, so that it says nothing about the wallet and nobody can take it first.
  const username = `stacker-${randomBytes(4).toString('hex')}`;
  return createUser(tx, { username, lightningPubkey, authType: 'lightning' });
}

export const walletLoginHandlers: Handlers<typeof walletLoginRoutes, PeopleSite> = {
  async 'POST /api/auth/lightning/init'({ site, request, response }) {
    await site.limits.spend('walletLogins', request.ip ?? '');
    // An existing cookie is kept, so that two tabs can wait at once.
    const browserToken = readCookie(request, LOGIN_COOKIE) || newToken();
    const { k1, expiresAt } = await createLoginRequest(site.db.writer(), browserToken);
    response.cookie(LOGIN_COOKIE, browserToken, cookieOptions(site.settings));

    const callback = `${siteAddress(request, site.settings)}/api/auth/lightning/callback`;
    const lnurl = encodeLnurl(`${callback}?tag=login&k1=${k1}`);
    const qrCode = await QRCode.toDataURL(lnurl, { errorCorrectionLevel: 'L', scale: 5 });
    return { qrCode, lnurl, k1, expiresAt: expiresAt.toISOString() };
  },

  async 'GET /api/auth/lightning/callback'({ site, query }) {
    await site.db.transaction((tx) => acceptSignature(tx, query));
    return { status: 'OK' };
  },

  async 'POST /api/auth/lightning/complete'({ site, body, request, response }) {
    const { user, token } = await site.db.transaction(async (tx) => {
      const key = await redeemLoginRequest(tx, body.k1, request);
      const { id } = await ownerOfKey(tx, key, () => admitNewcomer(site, tx, body.invite));
      return { user: await presentUser(site, id, tx), token: startSession(tx, id) };
    });
    setSessionCookie(response, site.settings, token);
    return { user };
  },

  'POST /api/auth/lightning/link': answerWithUser(linkWallet),

  'POST /api/auth/lightning/unlink': answerWithUser(unlinkWallet),
};

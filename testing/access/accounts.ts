import { randomUUID } from 'node:crypto';
import { CALLBACK, newWallet } from '../login-wallet.ts';
import { PASSWORD } from '../site.ts';
import { ANYONE, body, USERS } from './roles.ts';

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

export const ACCOUNT_ROWS = {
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
};

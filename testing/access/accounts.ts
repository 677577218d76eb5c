import { randomUUID } from 'node:crypto';
import { linkWallet, logInByWallet, newWallet, signedBy } from '../login-wallet.ts';
import { PASSWORD } from '../site.ts';
import { ANYONE, body, USERS } from './roles.ts';

async function signature({ caller }) {
  const { k1 } = await caller.post('/api/auth/lightning/init');
  return { query: `?${new URLSearchParams(newWallet().sign(k1))}` };
}

const signedCode = async ({ caller }) => ({ body: { k1: await signedBy(newWallet(), caller) } });

const register = (browser) => browser.signIn('register', randomUUID().slice(0, 8), PASSWORD);

/** For a route that would end the sessions that the other rows need. */
async function spareAccount({ caller }) {
  if (caller.id) await register(caller);
}

async function recoveryCode({ visitor }) {
  const owner = await register(Object.assign(visitor.at(visitor.url), { cookies: new Map() }));
  const { codes } = await owner.post('/api/auth/recovery-codes', { password: PASSWORD });
  return { body: { username: owner.username, code: codes[0], newPassword: PASSWORD } };
}

async function firstPassword({ caller }) {
  const wallet = newWallet();
  if (caller.id) await logInByWallet(wallet, caller);
  return { body: { k1: await signedBy(wallet, caller), newPassword: PASSWORD } };
}

const hasWallet = async (caller) => (await caller.get('/api/auth/me')).user.walletLinked;

async function walletToLink({ caller }) {
  const { id, password } = caller;
  if (id && (await hasWallet(caller)))
    await caller.post('/api/auth/lightning/unlink', { password });
  return { body: { k1: await signedBy(newWallet(), caller), password } };
}

async function walletToUnlink({ caller }) {
  if (caller.id && !(await hasWallet(caller))) await linkWallet(newWallet(), caller);
  return { body: { password: caller.password } };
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
  'PUT /api/auth/time-zone': [USERS, body({ timeZone: 'Europe/Berlin' })],
  'GET /api/my-record': [USERS],
  'GET /api/price': [ANYONE],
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
  'POST /api/auth/lightning/link': [USERS, walletToLink],
  'POST /api/auth/lightning/unlink': [USERS, walletToUnlink],
  'POST /api/auth/set-password': [USERS, firstPassword],
  'POST /api/auth/recovery-codes': [USERS, body(({ caller: { password } }) => ({ password }))],
  'POST /api/auth/recovery-codes/saved': [
    USERS,
    async ({ caller }) => {
      const request = { password: caller.password, keepOldUntilSaved: true };
      const { codes } = (await caller.send('POST', '/api/auth/recovery-codes', request)).body;
      return { body: { code: codes?.[0] } };
    },
  ],
  'POST /api/auth/recover': [ANYONE, recoveryCode],
  'POST /api/auth/logout-everywhere': [USERS, spareAccount],
};

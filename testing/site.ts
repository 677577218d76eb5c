import { randomUUID } from 'node:crypto';
import { startServer } from '#server/main.ts';
import { hashPassword } from '#server/people/accounts/passwords.ts';
import { createUser } from '#server/people/accounts/register.ts';
import { startSession } from '#server/people/accounts/sessions.ts';
import { SESSION_COOKIE } from '#server/platform/http/cookies.ts';
import { readSettings } from '#server/settings.ts';
import { Client } from './client.ts';
import { TestClock } from './clock.ts';
import { newStore } from './stores.ts';

export const ADMIN_PASSWORD = 'a password for tests';
export const PASSWORD = 'correct horse battery';

/** Unless a test brings a host of its own, no name is looked up and no address is reached. */
const NOWHERE = { resolve: async () => [], mayReach: () => false };

let hashedPassword;

/** Hashing is slow by design, so players skip the route that registers them, and share one hash. */
async function signUp(client, db, username) {
  const password = await (hashedPassword ??= hashPassword(PASSWORD, 'tests'));
  const { id, token } = await db.transaction(async (tx) => {
    const user = await createUser(tx, { username, password, authType: 'username' });
    return { id: user.id, token: startSession(tx, user.id) };
  });
  client.cookies.set(SESSION_COOKIE, token);
  return Object.assign(client, { id, username, password: PASSWORD });
}

/** A whole server in this process, on a port and a database of its own unless given a `store`. */
export async function startSite({
  settings = {},
  store,
  clock = new TestClock(),
  ...options
} = {}) {
  const database = store ?? (await newStore());
  const variables = { PORT: '0', LOG_LEVEL: 'error', RATE_LIMITS: 'off', ADMIN_PASSWORD };
  const server = await startServer({
    settings: readSettings({ ...variables, ...database, ...settings }),
    clock,
    outbound: NOWHERE,
    ...options,
  });
  const url = `http://127.0.0.1:${server.port}`;
  const visitor = () => new Client(url);
  const register = (name = `player-${randomUUID().slice(0, 8)}`) =>
    signUp(visitor(), server.site.db, name);

  /** In order, since one sweep leaves work for the next. */
  async function sweep() {
    for (const name of [
      'feed',
      'fixtures',
      'pools',
      'payments',
      'payouts',
      'withdrawals',
      'rechecks',
      'broadcasts',
      'notices',
      'reminders',
      'pushes',
      'mail',
    ]) {
      await server.sweeps.run(name);
      await server.site.background.idle();
    }
  }

  return {
    url,
    port: server.port,
    clock,
    store: database,
    parts: server.site,
    admin: await visitor().signIn('login', 'admin', ADMIN_PASSWORD),
    visitor,
    register,
    players: (count) => Promise.all(Array.from({ length: count }, () => register())),
    sweep,
    runSweep: server.sweeps.run,
    stop: server.stop,
    /** Moves the clock, and lets the timed work that has fallen due finish. */
    async goTo(instant) {
      clock.set(instant);
      await sweep();
    },
  };
}

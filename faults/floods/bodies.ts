import { sum } from '#domain/collections.ts';
import { eventually } from '#testing/socket.ts';
import { beginRequest } from '#testing/unfinished-request.ts';
import { cookieOf } from '../../bench/support/clients.ts';
import { outcomeOf, tally, times } from './site.ts';

const LOGIN = '/api/auth/login/username';
const SPACES = Buffer.alloc(5_000_000, ' ');

const stateOf = ({ status, closed }) => status ?? (closed ? 'closed' : 'held');

/** Sends all but the last byte of each body, and keeps the connections open. */
async function beginAll({ port }, { count, route, bytes, player }) {
  const requests = await times(count, (index) => {
    const headers = { 'content-length': bytes, ...(player && { cookie: cookieOf(player(index)) }) };
    return beginRequest(port, route, headers, SPACES.subarray(0, bytes - 1));
  });
  const states = () => tally(requests.map(stateOf));
  return { requests, states, heldBytes: () => bytes * (states().held ?? 0) };
}

/** Waits until the server has refused all but `mostHeld` bytes. A pick and a login then follow. */
async function holdBodies({ site }, nextPick, kinds, mostHeld) {
  const begun = await Promise.all(kinds.map((kind) => beginAll(site, kind)));
  const heldBytes = () => begun.map((kind) => kind.heldBytes());
  try {
    await eventually(() => sum(heldBytes()) <= mostHeld, 'the refusals');
    await nextPick();
    const nobody = { username: 'nobody', password: 'a wrong password' };
    const login = await outcomeOf(site, 'POST', LOGIN, null, nobody);
    return { login, states: begun.map(({ states }) => states()), heldBytes: heldBytes() };
  } finally {
    for (const { socket } of begun.flatMap(({ requests }) => requests)) socket.destroy();
  }
}

export const signedOutBodies = (world) => (nextPick) => {
  const logins = { count: 500, route: `POST ${LOGIN}`, bytes: 1_000_000 };
  const sheets = { count: 500, route: `PUT ${world.quiet.path}/sheet`, bytes: 1_000_000 };
  return holdBodies(world, nextPick, [logins, sheets], 0);
};

/** Logins, one account's files, and many accounts' sheets. Each would be let in if it came alone. */
export const allowedBodies = (world) => (nextPick) => {
  const { quiet, players } = world;
  const [upload, save] = ['POST /api/schedules/preview', `PUT ${quiet.path}/sheet`];
  const logins = { count: 600, route: `POST ${LOGIN}`, bytes: 60_000 };
  const files = { count: 100, route: upload, bytes: 5_000_000, player: () => players[0] };
  const sheets = { count: 300, route: save, bytes: 1_000_000, player: (at) => players[at + 1] };
  return holdBodies(world, nextPick, [logins, files, sheets], 64 * 2 ** 20);
};

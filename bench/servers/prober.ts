// Asks for a site's health all the time. In a process of its own, a busy client cannot delay it.
import { setTimeout as sleep } from 'node:timers/promises';
import { now, serveHooks } from '../support/child.ts';
import { exchange } from '../support/clients.ts';

const REST_MS = 10;

let watching = false;
let longest;

async function probe(port) {
  const start = now();
  const { status } = await exchange({ port }, 'GET', '/api/health').catch(() => ({}));
  return status === 200 ? now() - start : Infinity;
}

async function longestProbe(port) {
  let most = 0;
  for (watching = true; watching; await sleep(REST_MS)) most = Math.max(most, await probe(port));
  return most;
}

serveHooks(0, {
  async watch(port) {
    // The first request opens the connection.
    await probe(port);
    longest = longestProbe(port);
  },
  /** As text, since JSON has no Infinity. */
  async longest() {
    watching = false;
    return String(await longest);
  },
});

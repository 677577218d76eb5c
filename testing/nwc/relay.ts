import { once } from 'node:events';
import { EventRepository } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { matchFilter } from 'nostr-tools/filter';
import { WebSocketServer } from 'ws';

/** Only a wallet's announcement of itself is ever stored. Requests and answers are passed on. */
class Announcements extends EventRepository {
  events = new Map();
  isSearchSupported() {
    return false;
  }
  upsert(event) {
    this.events.set(`${event.kind} ${event.pubkey}`, event);
    return { isDuplicate: false };
  }
  find(filter) {
    return [...this.events.values()].filter((event) => matchFilter(filter, event));
  }
  async destroy() {}
}

/** Runs the `@nostr-relay` implementation of a relay on loopback. */
export async function startRelay() {
  // Its caches run on real time, which a test that moves the site's clock does not wait for.
  const relay = new NostrRelay(new Announcements(), {
    eventHandlingResultCacheTtl: 0,
    filterResultCacheTtl: 0,
  });
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const control = {
    url: `ws://127.0.0.1:${server.address().port}`,
    /** It turns away so many of the next events, as a relay does that is asked too often. */
    rateLimited: 0,
    hangUp: () => server.clients.forEach((client) => client.terminate()),
    stop() {
      control.hangUp();
      server.close();
    },
  };
  relay.register({
    beforeHandleEvent() {
      if (control.rateLimited === 0) return { canHandle: true };
      control.rateLimited -= 1;
      return { canHandle: false, message: 'rate-limited: slow down' };
    },
  });
  server.on('connection', (client) => {
    relay.handleConnection(client);
    client.on('message', (text) => void relay.handleMessage(client, JSON.parse(text)));
    client.on('close', () => relay.handleDisconnect(client)).on('error', () => undefined);
  });
  return control;
}

import { excerptOf } from '#domain/protocol/fields.ts';
import { reasonOf } from '#server/platform/errors.ts';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { AbstractRelay } from 'nostr-tools/abstract-relay';
import type { Filter } from 'nostr-tools/filter';
import { type NostrEvent, verifyEvent } from 'nostr-tools/pure';
import { WebSocket } from 'ws';

const CONNECT_MS = 5000;
const MAX_MESSAGE_BYTES = 1_000_000;
/** After a relay has asked the site to slow down, the same event is offered after each of these. */
const RATE_LIMIT_PAUSES_MS = [1000, 2000, 4000];

class RelaySocket extends WebSocket {
  constructor(url: string) {
    super(url, { maxPayload: MAX_MESSAGE_BYTES });
    // The library stops listening as it closes a socket, and an unheard error would end the process.
    this.on('error', () => undefined);
  }
}

async function publishTo(relay: AbstractRelay, event: NostrEvent) {
  for (const pause of RATE_LIMIT_PAUSES_MS) {
    try {
      return await relay.publish(event);
    } catch (error) {
      if (!reasonOf(error).startsWith('rate-limited')) throw error;
    }
    await sleep(pause);
  }
  return relay.publish(event);
}

/** Keeps a subscription open on each of a wallet's relays. Any one of them is enough. */
export class Relays extends EventEmitter<{ event: [NostrEvent]; joined: [] }> {
  private readonly joined = new Set<AbstractRelay>();
  private readonly closing = new AbortController();
  private lastFault = 'No relay has answered yet';

  constructor(
    urls: string[],
    private readonly filters: Filter[],
    private readonly reconnectMs: number,
  ) {
    super();
    this.setMaxListeners(0);
    for (const url of urls) void this.stayJoined(url);
  }

  /** Resolves once some relay would pass on an answer. */
  async ready() {
    if (this.joined.size > 0) return;
    await once(this, 'joined', { signal: AbortSignal.timeout(CONNECT_MS) }).catch(() => {
      throw new Error(this.lastFault);
    });
  }

  /** If this throws, a relay may have passed the event on all the same. */
  async publish(event: NostrEvent) {
    await this.ready();
    await Promise.any([...this.joined].map((relay) => publishTo(relay, event))).catch(
      (error: unknown) => {
        throw new Error(`No relay took the request (${excerptOf(reasonOf(error))})`);
      },
    );
  }

  close() {
    this.closing.abort();
  }

  private async stayJoined(url: string) {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const relay = new AbstractRelay(url, {
        verifyEvent,
        enablePing: true,
        websocketImplementation: RelaySocket as unknown as typeof globalThis.WebSocket,
      });
      relay.onnotice = () => undefined;
      const leave = () => relay.close();
      signal.addEventListener('abort', leave);
      const reason = await this.listenUntilCut(relay).catch(reasonOf);
      this.lastFault = `The relay ${new URL(url).host} cannot be used (${excerptOf(reason)})`;
      signal.removeEventListener('abort', leave);
      this.joined.delete(relay);
      leave();
      await sleep(this.reconnectMs, undefined, { signal }).catch(() => undefined);
    }
  }

  private async listenUntilCut(relay: AbstractRelay) {
    await relay.connect({ timeout: CONNECT_MS });
    return new Promise<string>((onclose) => {
      const subscription = relay.subscribe(this.filters, {
        onclose,
        onevent: (event) => this.emit('event', event),
        oneose: () => {
          if (!relay.openSubs.has(subscription.id)) return;
          this.joined.add(relay);
          this.emit('joined');
        },
      });
    });
  }
}

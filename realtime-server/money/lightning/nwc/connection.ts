import type { NwcSettings } from './settings.ts';
import { Relays } from './relays.ts';
import { excerptOf } from '#domain/protocol/fields.ts';
import { EventEmitter } from 'node:events';
import * as nip04 from 'nostr-tools/nip04';
import * as nip44 from 'nostr-tools/nip44';
import { finalizeEvent, getPublicKey, type NostrEvent } from 'nostr-tools/pure';
import { z } from 'zod';

/** NIP-47 gives each of these messages a kind of event. The last two differ in their encryption. */
export const KINDS = {
  info: 13_194,
  request: 23_194,
  answer: 23_195,
  oldNotice: 23_196,
  notice: 23_197,
};

export const NWC_TIMEOUTS = {
  callMs: 15_000,
  /** It must outlast the wallet's minute of looking for a route, and end before `SEND_CLAIM_MS`. */
  payMs: 75_000,
  reconnectMs: 2000,
};
export type NwcTimeouts = typeof NWC_TIMEOUTS;

/** The wallet answered, with an error. That never proves that a payment was not made. */
export class WalletError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(`The wallet said: ${excerptOf(message)} (${excerptOf(code)})`);
  }
}

export class UnusableAnswer extends Error {
  constructor(method: string, field: PropertyKey | undefined) {
    super(`The wallet's answer to ${method} has no usable ${String(field ?? 'result')}`);
  }
}

const answer = z.object({
  error: z.object({ code: z.string().catch('OTHER'), message: z.string().catch('') }).nullish(),
  result: z.unknown().optional(),
});
const notice = z.object({ notification: z.object({ payment_hash: z.string() }) });

const tagOf = (event: NostrEvent, name: string) =>
  event.tags.find(([first]) => first === name)?.[1];

/** Sends requests to one wallet, and matches its signed answers to them. */
export class NwcConnection {
  /** A `notice` names a payment that the wallet says has changed. After a `gap`, some may be lost. */
  readonly events = new EventEmitter<{ notice: [paymentHash: string]; gap: [] }>();
  readonly clientKey: string;
  private readonly answers = new EventEmitter<Record<string, [NostrEvent | null]>>();
  private readonly secret: Uint8Array;
  private readonly conversationKey: Uint8Array;
  private readonly relays: Relays;
  /** NIP-04 is what every wallet reads, unless its own announcement offers NIP-44. */
  private speaksNip44 = false;

  constructor(
    readonly settings: NwcSettings,
    readonly timeouts = NWC_TIMEOUTS,
  ) {
    const { walletKey, secret, relays } = settings;
    this.secret = Buffer.from(secret, 'hex');
    this.clientKey = getPublicKey(this.secret);
    this.conversationKey = nip44.getConversationKey(this.secret, walletKey);
    const authors = [walletKey];
    const filters = [
      { authors, kinds: [KINDS.info] },
      { authors, kinds: [KINDS.answer, KINDS.oldNotice, KINDS.notice], '#p': [this.clientKey] },
    ];
    this.relays = new Relays(relays, filters, timeouts.reconnectMs)
      .on('event', (event) => this.receive(event))
      .on('joined', () => this.events.emit('gap'));
  }

  /** Relays and wallets judge a request by the real time, so the site's own clock is not used. */
  async sign(method: string, params: object, lifetimeMs?: number): Promise<NostrEvent> {
    await this.relays.ready();
    const { walletKey } = this.settings;
    const text = JSON.stringify({ method, params });
    const now = Math.floor(Date.now() / 1000);
    const tags = [['p', walletKey]];
    if (this.speaksNip44) tags.push(['encryption', 'nip44_v2']);
    if (lifetimeMs) tags.push(['expiration', String(now + Math.ceil(lifetimeMs / 1000))]);
    const content = this.speaksNip44
      ? nip44.encrypt(text, this.conversationKey)
      : nip04.encrypt(this.secret, walletKey, text);
    return finalizeEvent({ kind: KINDS.request, created_at: now, tags, content }, this.secret);
  }

  /** Publishes a signed request, and returns the wallet's result. */
  async send(request: NostrEvent, limitMs: number) {
    const reply = await new Promise<NostrEvent>((resolve, reject) => {
      const end = (outcome: NostrEvent | Error | null) => {
        clearTimeout(timer);
        this.answers.off(request.id, end);
        if (outcome && !(outcome instanceof Error)) resolve(outcome);
        else reject(outcome ?? new Error('The wallet did not answer'));
      };
      const timer = setTimeout(end, limitMs, null);
      this.answers.on(request.id, end);
      this.relays.publish(request).catch(end);
    });
    const { error, result } = answer.parse(this.read(reply));
    if (error) throw new WalletError(error.code, error.message);
    return result;
  }

  async ask<Result>(method: string, params: object, shape: z.ZodType<Result>) {
    const request = await this.sign(method, params);
    const read = shape.safeParse(await this.send(request, this.timeouts.callMs));
    if (read.success) return read.data;
    throw new UnusableAnswer(method, read.error.issues[0]?.path.at(-1));
  }

  close() {
    this.relays.close();
    for (const id of this.answers.eventNames()) this.answers.emit(id, null);
  }

  /** Only NIP-04 puts its initial vector after the text. */
  private read({ content }: NostrEvent): unknown {
    return JSON.parse(
      content.includes('?iv=')
        ? nip04.decrypt(this.secret, this.settings.walletKey, content)
        : nip44.decrypt(content, this.conversationKey),
    );
  }

  private receive(event: NostrEvent) {
    if (event.kind === KINDS.info) {
      this.speaksNip44 = tagOf(event, 'encryption')?.includes('nip44_v2') ?? false;
    } else if (event.kind === KINDS.answer) {
      const requestId = tagOf(event, 'e') ?? '';
      if (this.answers.listenerCount(requestId) > 0) this.answers.emit(requestId, event);
    } else {
      const told = notice.safeParse(this.read(event)).data;
      if (told) this.events.emit('notice', told.notification.payment_hash);
    }
  }
}

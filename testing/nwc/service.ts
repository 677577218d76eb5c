import { Relays } from '#server/money/lightning/nwc/relays.ts';
import * as nip04 from 'nostr-tools/nip04';
import * as nip44 from 'nostr-tools/nip44';
import { finalizeEvent, generateSecretKey, getPublicKey } from 'nostr-tools/pure';

export const walletError = (code, message) => Object.assign(new Error(message), { code });

/** The wallet's end of NIP-47. Like Alby Hub, it runs each event once, however often that arrives. */
export class WalletService {
  secret = generateSecretKey();
  clientSecret = generateSecretKey();
  ran = new Set();
  /** A test may replace this, to lose a request or to run it late or twice. */
  deliver = (_request, run) => run();

  constructor(relayUrl, handlers, { modern = true } = {}) {
    Object.assign(this, { relayUrl, handlers, modern, client: getPublicKey(this.clientSecret) });
    this.key = nip44.getConversationKey(this.secret, this.client);
  }

  get url() {
    const query = new URLSearchParams({
      relay: this.relayUrl,
      secret: Buffer.from(this.clientSecret).toString('hex'),
    });
    return `nostr+walletconnect://${getPublicKey(this.secret)}?${query}`;
  }

  async start() {
    const filter = { kinds: [23_194], '#p': [getPublicKey(this.secret)], authors: [this.client] };
    this.relays = new Relays([this.relayUrl], [filter], 10).on('event', (event) =>
      this.receive(event),
    );
    await this.publish(
      13_194,
      'pay_invoice',
      this.modern ? [['encryption', 'nip44_v2 nip04']] : [],
    );
    return this;
  }

  stop() {
    this.relays.close();
  }

  publish(kind, content, tags) {
    return this.relays.publish(
      finalizeEvent(
        { kind, content, tags, created_at: Math.floor(Date.now() / 1000) },
        this.secret,
      ),
    );
  }

  send(kind, message, ...tags) {
    const text = JSON.stringify(message);
    const content = this.modern
      ? nip44.encrypt(text, this.key)
      : nip04.encrypt(this.secret, this.client, text);
    // A test may have cut the relay off, and a wallet does not try again.
    return this.publish(kind, content, [['p', this.client], ...tags]).catch(() => undefined);
  }

  notify(notification_type, payment_hash) {
    return this.send(this.modern ? 23_197 : 23_196, {
      notification_type,
      notification: { payment_hash },
    });
  }

  receive({ id, content }) {
    const { method, params } = JSON.parse(
      this.modern
        ? nip44.decrypt(content, this.key)
        : nip04.decrypt(this.secret, this.client, content),
    );
    const run = async ({ silently = false } = {}) => {
      if (this.ran.has(id)) return;
      this.ran.add(id);
      const answer = await this.answer(method, params);
      if (!silently) await this.send(23_195, { result_type: method, ...answer }, ['e', id]);
    };
    void this.deliver({ id, method, params }, run);
  }

  async answer(method, params) {
    try {
      if (!this.handlers[method]) throw walletError('NOT_IMPLEMENTED', `Unknown method: ${method}`);
      return { result: await this.handlers[method](params) };
    } catch ({ code = 'INTERNAL', message }) {
      return { error: { code, message } };
    }
  }
}

import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const STARTUP = 0;
const TERMINATE = 'X'.charCodeAt(0);
/** A client waits for an answer after these messages: query, sync, flush and startup. */
const ENDS_A_REQUEST = new Set([...Buffer.from('QSH'), STARTUP]);

/** A reply ends in this message when no transaction is open. */
const READY_AND_IDLE = Buffer.from('Z\0\0\0\u0005I');

/** Stands in for the driver's socket, so that the stock driver reaches PGlite without a port. */
export class WireBridge extends Duplex {
  private unread = Buffer.alloc(0);
  private request: Buffer[] = [];

  private betweenTransactions = false;

  constructor(
    private readonly pglite: PGlite,
    private readonly upkeep: () => Promise<void>,
  ) {
    super();
  }

  connect() {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay() {}

  override _read() {}

  override _write(chunk: Buffer, _encoding: string, done: (error?: Error) => void) {
    this.unread = Buffer.concat([this.unread, chunk]);
    this.relay().then(() => done(), done);
  }

  override _final(done: () => void) {
    this.push(null);
    done();
  }

  private async relay() {
    for (let message = this.nextMessage(); message; message = this.nextMessage()) {
      const type = message.readUInt8(0);
      if (type === TERMINATE) return;
      this.request.push(message);
      if (!ENDS_A_REQUEST.has(type)) continue;

      if (this.betweenTransactions) await this.upkeep();
      const reply: Buffer[] = [];
      await this.pglite.execProtocolRawStream(Buffer.concat(this.request.splice(0)), {
        // The data is copied, because PGlite reuses the memory.
        onRawData: (data) => reply.push(Buffer.from(data)),
      });
      const answer = Buffer.concat(reply);
      this.betweenTransactions = answer.subarray(-READY_AND_IDLE.length).equals(READY_AND_IDLE);
      // PGlite answers without yielding. A turn of the event loop lets sockets and timers run.
      setImmediate(() => this.push(answer));
    }
  }

  private nextMessage(): Buffer | undefined {
    if (this.unread.length < 5) return undefined;
    const lengthAt = this.unread[0] === STARTUP ? 0 : 1;
    const size = lengthAt + this.unread.readInt32BE(lengthAt);
    if (this.unread.length < size) return undefined;
    const message = this.unread.subarray(0, size);
    this.unread = this.unread.subarray(size);
    return message;
  }
}

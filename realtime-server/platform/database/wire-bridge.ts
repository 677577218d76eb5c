import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const STARTUP = 0;
const TERMINATE = 'X'.charCodeAt(0);
/** A client waits for an answer after these messages: query, sync, flush and startup. */
const ENDS_A_REQUEST = new Set([...Buffer.from('QSH'), STARTUP]);

/** Stands in for the driver's socket, so that the stock driver reaches PGlite without a port. */
export class WireBridge extends Duplex {
  private unread = Buffer.alloc(0);
  private request: Buffer[] = [];

  constructor(private readonly pglite: PGlite) {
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

      const reply: Buffer[] = [];
      await this.pglite.execProtocolRawStream(Buffer.concat(this.request.splice(0)), {
        // The data is copied, because PGlite reuses the memory.
        onRawData: (data) => reply.push(Buffer.from(data)),
      });
      // PGlite answers without yielding. A turn of the event loop lets sockets and timers run.
      setImmediate(() => this.push(Buffer.concat(reply)));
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

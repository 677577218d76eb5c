import type { Server, Socket } from 'socket.io';
import type { Logger } from '../log.ts';

const MAX_BACKLOG_CHARACTERS = 4_000_000;
/** Holding a packet costs about this much, so that a great many tiny ones count too. */
const PACKET_OVERHEAD = 200;

type Connection = Socket['conn'];

/**
 * Hangs up on a client that does not read what it is sent. The heartbeat will not, since a client
 * can go on answering it unread. One that was merely slow reconnects, and starts from snapshots.
 */
export function limitBacklogs(io: Server, log: Logger) {
  const backlogs = new WeakMap<Connection, number>();

  function countBytes(this: Connection, { data }: { data?: string }) {
    if (this.transport.writable) return;
    const backlog = backlogs.get(this) ?? 0;
    backlogs.set(this, backlog + PACKET_OVERHEAD + (data?.length ?? 0));
    if (backlog <= MAX_BACKLOG_CHARACTERS) return;
    log.warn('Hung up on a socket that was not reading');
    this.close(true);
  }

  io.engine.on('connection', (connection: Connection) => connection.on('packetCreate', countBytes));
  io.engine.on('flush', (connection: Connection) => backlogs.delete(connection));
}

/** Packets that are flushed together leave in one write. A write is most of what a packet costs. */
export function writeTogether(io: Server) {
  io.engine.on('flush', ({ request: { socket } }: Socket['conn'], packets: unknown[]) => {
    if (packets.length < 2) return;
    socket.cork();
    process.nextTick(() => socket.uncork());
  });
}

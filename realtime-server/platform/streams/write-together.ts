import type { Server, Socket } from 'socket.io';

/** Packets that are flushed together leave in one write. A write is most of what a packet costs. */
export function writeTogether(io: Server) {
  io.engine.on('flush', ({ request: { socket } }: Socket['conn'], packets: unknown[]) => {
    if (packets.length < 2) return;
    socket.cork();
    process.nextTick(() => socket.uncork());
  });
}

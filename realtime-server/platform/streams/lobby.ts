import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from 'socket.io';
import { timeSlices } from '../clock.ts';
import { asProblem } from '../http/failures.ts';
import { singleFlight } from '../single-flight.ts';
import type { Site } from '../site.ts';
import { type Applicant, type Listener, restAfterSending } from './listener.ts';
import type { LobbyTopic } from './topic.ts';

const stream = 'lobby';

/** The lobby is one list for everyone. Its events have no numbers, so any break means a reset. */
export class Lobby {
  private snapshot?: Promise<unknown>;
  private resets = 0;
  private changes = new Map<string, 'created' | 'updated'>();
  private readonly listeners = new Set<Listener>();
  private readonly applicants: Applicant[] = [];
  private readonly turn = singleFlight(
    () => this.takeTurn(),
    (error) => {
      asProblem(error, this.site.log);
      this.reset();
    },
  );

  constructor(
    private readonly site: Site,
    private readonly io: Server,
    private readonly topic: LobbyTopic,
  ) {}

  add(applicant: Applicant) {
    this.applicants.push(applicant);
    void this.turn();
  }

  remove(listener: Listener) {
    this.listeners.delete(listener);
    void listener.socket.leave(stream);
  }

  changed(id: string, change: 'created' | 'updated') {
    this.snapshot = undefined;
    if (this.changes.get(id) !== 'created') this.changes.set(id, change);
    void this.turn();
  }

  reset() {
    this.resets++;
    this.snapshot = undefined;
    this.io.to(stream).emit('stream:reset', { stream });
  }

  private async takeTurn() {
    const { changes } = this;
    this.changes = new Map();
    const sending = changes.size > 0 && this.listeners.size > 0;
    try {
      if (!sending) return;
      for (const [event, data] of await this.topic.describe(changes)) {
        this.io.to(stream).emit(event, { stream, data });
      }
      await sleep(restAfterSending(this.listeners.size));
    } finally {
      await this.admit(this.applicants.splice(0));
    }
  }

  private async admit(applicants: Applicant[]) {
    if (applicants.length === 0) return;
    const resetsBefore = this.resets;
    try {
      const snapshot = await (this.snapshot ??= this.topic.read());
      const serverTime = this.site.clock.now().toISOString();
      const pause = timeSlices();
      for (const applicant of applicants) {
        await pause();
        const { listener } = applicant;
        if (!listener.socket.connected) continue;
        applicant.reply({ success: true, seq: 0, snapshot, serverTime });
        if (!listener.streams.has(stream)) continue;
        this.listeners.add(listener);
        void listener.socket.join(stream);
        // A reset during the read went to the room, which this socket had not yet joined.
        if (this.resets !== resetsBefore) listener.socket.emit('stream:reset', { stream });
      }
    } catch (error) {
      this.snapshot = undefined;
      const failure = asProblem(error, this.site.log).toFailure();
      for (const applicant of applicants) applicant.reply(failure);
    }
  }
}

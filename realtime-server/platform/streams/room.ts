import type { StoredEvent } from '../database/stored-event.ts';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Server } from 'socket.io';
import { Problem } from '#domain/problem.ts';
import { timeSlices } from '../clock.ts';
import { asProblem } from '../http/failures.ts';
import { singleFlight } from '../single-flight.ts';
import type { Site } from '../site.ts';
import { type Applicant, type Listener, restAfterSending } from './listener.ts';
import { ACCESS_CHANGED, type Deferred, readCounter, readEvents } from './outbox.ts';
import type { CompletedEvent, Rights, Topic } from './topic.ts';

/** Drops each `*:updated` event that a later one about the same thing makes pointless. */
function merge(events: StoredEvent[]): StoredEvent[] {
  const about = ({ event, subject }: StoredEvent) => `${event} ${subject}`;
  const newest = new Map(events.map((event) => [about(event), event]));
  return events.filter((e) => !e.event.endsWith(':updated') || newest.get(about(e)) === e);
}

interface RoomParts {
  site: Site;
  io: Server;
  topic: Topic;
  onEmpty(): void;
}

/**
 * Serves one numbered stream. Admitting and sending take turns, so that a new listener gets exactly
 * the events that follow its snapshot.
 */
export class Room {
  /** Holds the last `seq` that was read from the outbox. */
  cursor = 0;
  private lastSent = 0;
  private behind = false;
  /** Holds events that this server has just committed, unless the outbox must be read anyway. */
  private handed: StoredEvent[] | undefined;
  private snapshot?: { seq: number; shared: unknown };
  private readonly id: string;
  /** Each is kept with the rights that it was last told of. */
  private readonly listeners = new Map<Listener, Rights | void>();
  private readonly applicants: Applicant[] = [];
  private readonly turn = singleFlight(
    () => this.takeTurn(),
    (err) => this.parts.site.log.error({ err, stream: this.stream }, 'A stream fell behind'),
  );
  readonly hint = singleFlight(
    () => this.sendHint(),
    (err) => this.parts.site.log.warn({ err, stream: this.stream }, 'A hint was lost'),
  );

  constructor(
    private readonly stream: string,
    private readonly parts: RoomParts,
  ) {
    this.id = stream.slice(stream.indexOf(':') + 1);
  }

  add(applicant: Applicant) {
    this.applicants.push(applicant);
    void this.turn();
  }

  remove(listener: Listener) {
    this.listeners.delete(listener);
    void listener.socket.leave(this.stream);
    if (this.listeners.size === 0) void this.turn();
  }

  wake(events?: StoredEvent[]) {
    const earlier = this.behind ? this.handed : [];
    this.handed = events && earlier?.concat(events);
    this.behind = true;
    void this.turn();
  }

  /** Tells a listener of a change to their rights, or closes a stream that they may not hear. */
  async recheck(listener: Listener) {
    const { listeners, stream } = this;
    try {
      const may = await this.rightsOf(listener);
      if (!listeners.has(listener) || isDeepStrictEqual(may, listeners.get(listener))) return;
      listeners.set(listener, may);
      listener.socket.emit('rights:updated', { stream, data: { may } });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      listener.streams.delete(stream);
      this.remove(listener);
      listener.socket.emit('stream:closed', { stream, data: error.toFailure() });
    }
  }

  private async sendHint() {
    const { hint } = this.parts.topic;
    if (!hint) return;
    const isFor = await hint.audience(this.id);
    for (const { socket, viewer } of this.listeners.keys()) {
      if (viewer && isFor(viewer)) socket.emit(hint.event, { stream: this.stream, data: null });
    }
  }

  private async takeTurn() {
    if (this.applicants.length > 0) await this.admit(this.applicants.splice(0));
    if (this.behind && this.listeners.size > 0) {
      const { handed } = this;
      [this.behind, this.handed] = [false, undefined];
      const isNext = handed?.every(({ seq }, at) => seq === this.cursor + 1 + at);
      await (handed && isNext ? this.sendAll(handed) : this.sendThrough(Number.MAX_SAFE_INTEGER));
      const rest = restAfterSending(this.listeners.size);
      if (rest > 0) await sleep(rest);
    }
    if (this.applicants.length > 0) return;
    // Most rooms are one user's own, where a snapshot would only take up memory.
    if (this.listeners.size <= 1) this.snapshot = undefined;
    if (this.listeners.size === 0) this.parts.onEmpty();
  }

  private async admit(applicants: Applicant[]) {
    const { site, topic } = this.parts;
    let waiting = applicants;
    try {
      const seqAtCheck = await readCounter(site.db.reader(), this.stream);
      waiting = await this.authorized(waiting);
      if (waiting.length === 0) return;

      const { seq, shared } = await this.snapshotAt(seqAtCheck);
      if (this.listeners.size > 0) await this.sendThrough(seq);
      else this.cursor = this.lastSent = seq;
      // One of the events since the first check may have taken a right away.
      if (seq !== seqAtCheck) waiting = await this.authorized(waiting);

      const pause = timeSlices();
      // Each leaves the list once answered, so that a failure refuses only the rest.
      for (let next = waiting[0]; next; waiting.shift(), next = waiting[0]) {
        await pause();
        const { listener } = next;
        if (!listener.socket.connected) continue;
        const snapshot =
          (await topic.personalize?.(shared, listener.viewer, next.rights)) ?? shared;
        next.reply({ success: true, seq, snapshot, serverTime: site.clock.now().toISOString() });
        if (!listener.streams.has(this.stream)) continue;
        this.listeners.set(listener, next.rights);
        void listener.socket.join(this.stream);
      }
    } catch (error) {
      for (const applicant of waiting) this.refuse(applicant, error);
    }
  }

  private async authorized(applicants: Applicant[]) {
    const verdicts = applicants.map(async (applicant) => {
      try {
        applicant.rights = await this.rightsOf(applicant.listener);
        return [applicant];
      } catch (error) {
        this.refuse(applicant, error);
        return [];
      }
    });
    return (await Promise.all(verdicts)).flat();
  }

  private rightsOf({ viewer, socket }: Listener) {
    return this.parts.topic.authorize(this.id, viewer, socket.request);
  }

  private refuse(applicant: Applicant, error: unknown) {
    applicant.listener.streams.delete(this.stream);
    this.remove(applicant.listener);
    applicant.reply(asProblem(error, this.parts.site.log).toFailure());
  }

  private async snapshotAt(currentSeq: number) {
    if (this.snapshot?.seq === currentSeq) return this.snapshot;
    this.snapshot = await this.parts.site.db.snapshot(async (db) => ({
      seq: await readCounter(db, this.stream),
      shared: await this.parts.topic.read(db, this.id),
    }));
    return this.snapshot;
  }

  private async sendThrough(seq: number) {
    if (this.cursor >= seq) return;
    await this.sendAll(
      await readEvents(this.parts.site.db.reader(), this.stream, this.cursor, seq),
    );
  }

  private async sendAll(events: StoredEvent[]) {
    const [first] = events;
    if (!first) return;
    // If rows were pruned before they were read, listeners must see the gap and start afresh.
    if (first.seq > this.cursor + 1) this.lastSent = first.seq - 1;
    if (events.some(({ event }) => event === ACCESS_CHANGED)) {
      await Promise.all([...this.listeners.keys()].map((listener) => this.recheck(listener)));
    }
    const due = merge(events).filter((e) => e.event !== ACCESS_CHANGED && e.seq > this.lastSent);
    // All are made ready first, so that one change reaches each socket in one piece.
    const completed = await Promise.all(
      due.map(async (stored) => [stored, await this.complete(stored)] as const),
    );
    for (const [stored, ready] of completed) if (ready) this.send(stored, ready);
    this.cursor = events.at(-1)?.seq ?? this.cursor;
  }

  private async complete(stored: StoredEvent): Promise<CompletedEvent | undefined> {
    const { buildFrom } = stored.data as Partial<Deferred>;
    return buildFrom === undefined
      ? stored
      : this.parts.topic.complete?.(this.id, stored, buildFrom);
  }

  private send({ seq, event }: StoredEvent, { data, personal }: CompletedEvent) {
    const { stream, parts } = this;
    parts.io.to(stream).emit(event, { stream, seq, prev: this.lastSent, data });
    this.lastSent = seq;

    if (!personal) return;
    for (const { socket, viewer } of this.listeners.keys()) {
      for (const own of viewer ? personal.dataFor(viewer.id) : [])
        socket.emit(personal.event, { stream, data: own });
    }
  }
}

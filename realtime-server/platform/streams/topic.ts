import type { StoredEvent } from '../database/stored-event.ts';
import type { IncomingMessage } from 'node:http';
import type { Db } from '../database/database.ts';
import type { Viewer } from '../site.ts';

export type Rights = readonly string[];

export interface CompletedEvent {
  data: unknown;
  /** Each listener gets these events of their own right after the shared one. */
  personal?: { event: string; dataFor(userId: string): unknown[] };
}

/** A feature supplies a topic for each kind of numbered stream, such as `pool:<id>`. */
export interface Topic<Shared = unknown, About = unknown> {
  /** Throws unless the viewer may listen. If the rights that it returns change, they are sent. */
  authorize(id: string, viewer: Viewer | null, handshake: IncomingMessage): Promise<Rights | void>;
  /** Runs in the transaction that reads the stream's `seq`. Every listener shares the result. */
  read(db: Db, id: string): Promise<Shared>;
  /** Adds what is particular to one listener, whose `rights` are those that `authorize` gave. */
  personalize?(shared: Shared, viewer: Viewer | null, rights: Rights | void): Promise<unknown>;
  /** Builds the data of a deferred event, or returns undefined if it no longer applies. */
  complete?(id: string, stored: StoredEvent, about: About): Promise<CompletedEvent | undefined>;
  /** A hint is an event with no number or data, which tells some listeners to read again. */
  hint?: { event: string; audience(id: string): Promise<(viewer: Viewer) => boolean> };
}

/** The lobby has no counter, which would queue every join on the site behind one row. */
export interface LobbyTopic {
  read(): Promise<unknown>;
  /** Returns the events that tell of the items with these ids. */
  describe(changes: Map<string, 'created' | 'updated'>): Promise<[event: string, data: unknown][]>;
}

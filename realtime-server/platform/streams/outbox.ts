import type { StoredEvent } from '../database/stored-event.ts';
import { chunksOf, compareText, groupBy } from '#domain/collections.ts';
import { defineEntity, p } from '@mikro-orm/core';
import type { Events, StreamKind } from '#domain/protocol/streams.ts';
import { HOUR } from '#domain/time/display.ts';
import { after } from '../clock.ts';
import type { Db, Tx, Writer } from '../database/database.ts';
import { hotSql, json, sql } from '../database/sql.ts';

/** Each stream is numbered from its own row, since a global serial commits out of order. */
export const StreamCounter = defineEntity({
  name: 'StreamCounter',
  tableName: 'stream_counters',
  properties: { stream: p.text().primary(), seq: p.bigint('number') },
});

export const OutboxEvent = defineEntity({
  name: 'OutboxEvent',
  tableName: 'outbox',
  properties: {
    stream: p.text().primary(),
    seq: p.bigint('number').primary(),
    event: p.text(),
    subject: p.text(),
    data: p.json<unknown>().nullable(),
    createdAt: p.datetime().index(),
  },
});

export const SIGNAL_CHANNEL = 'stackwins';

/** This event takes its place in a stream but is never sent. It has every listener rechecked. */
export const ACCESS_CHANGED = 'access:changed';

interface Pending {
  events: (Omit<StoredEvent, 'seq'> & { stream: string })[];
  signals: Set<string>;
}

const pendingIn = new WeakMap<Tx, Pending>();

function pending(tx: Tx): Pending {
  const found = pendingIn.get(tx) ?? { events: [], signals: new Set<string>() };
  pendingIn.set(tx, found);
  tx.lastBeforeCommit(() => append(tx, found));
  return found;
}

const EVENTS_AT_ONCE = 1000;

/** This signal stands for more streams than are worth naming, and has every room look for itself. */
export const MANY_STREAMS = 'many';

async function append(tx: Tx, { events, signals }: Pending) {
  if (events.length > EVENTS_AT_ONCE) {
    const inLockOrder = events.toSorted((a, b) => compareText(a.stream, b.stream));
    for (const batch of chunksOf(inLockOrder, EVENTS_AT_ONCE)) await store(tx, batch, []);
    await store(tx, [], [...signals, MANY_STREAMS]);
    return tx.signalOnCommit([...signals, MANY_STREAMS]);
  }
  const byStream = groupBy(events, ({ stream }) => stream);
  const { lastSeqs } = await store(tx, events, [...signals, ...byStream.keys()]);
  tx.signalOnCommit([...signals]);
  // This server is handed the events themselves, and so need not read them back.
  for (const [stream, own] of byStream) {
    const first = (lastSeqs?.[stream] ?? 0) - own.length + 1;
    tx.signalOnCommit(
      [stream],
      own.map((event, at) => ({ ...event, seq: first + at })),
    );
  }
}

function store(tx: Tx, events: Pending['events'], signals: string[]) {
  return tx.one<{ lastSeqs: Record<string, number> | null }>(hotSql`
    with event as (
      select *, count(*) over (partition by stream order by position desc) - 1 as later
      from rows from (
        jsonb_to_recordset(${json(events)}) as (stream text, event text, subject text, data jsonb)
      ) with ordinality as given (stream, event, subject, data, position)
    ), counter as (
      insert into stream_counters (stream, seq)
      select stream, count(*) from event group by stream order by stream collate "C"
      on conflict (stream) do update set seq = stream_counters.seq + excluded.seq
      returning stream, seq
    ), stored as (
      insert into outbox (stream, seq, event, subject, data, created_at)
      select stream, seq - later, event, subject, data, ${tx.now()}
      from event join counter using (stream)
    )
    select count(pg_notify(${SIGNAL_CHANNEL}, ${tx.serverId} || ' ' || signal)),
      (select json_object_agg(stream, seq) from counter) as last_seqs
    from unnest(${signals}::text[]) as signal`);
}

/** Wakes every server when this transaction commits. Nothing is stored. */
export function signal(tx: Tx, name: string) {
  pending(tx).signals.add(name);
}

function add(tx: Tx, event: Pending['events'][number]) {
  pending(tx).events.push(event);
}

type NumberedKind = Exclude<StreamKind, 'lobby'>;

/** Stands in for an event's data, which the stream's topic builds from it when it is sent. */
export interface Deferred<About = unknown> {
  buildFrom: About;
}

export const BUILT_WHEN_SENT: Deferred<null> = { buildFrom: null };

/** Appends an event that commits with the change that it describes. */
export function publish<Kind extends NumberedKind, Name extends keyof Events<Kind> & string>(
  tx: Tx,
  stream: `${Kind}:${string}`,
  event: Name,
  data: Events<Kind>[Name] | Deferred,
  subject = '',
) {
  add(tx, { stream, event, subject, data });
}

export const HINT = 'hint';

/** Has every server send the stream's hint. It takes no number, and so no lock. */
export function hint(tx: Tx, stream: `${NumberedKind}:${string}`) {
  signal(tx, `${HINT}:${stream}`);
}

export const LOBBY_RESET = 'site';

/** Has everyone who follows the lobby start again from a snapshot. */
export const resetLobby = (tx: Tx) => signal(tx, LOBBY_RESET);

export const SITE_CHANGED = 'site-changed';

/** Tells every socket that `GET /api/site` has a new answer. */
export const announceSite = (tx: Tx) => signal(tx, SITE_CHANGED);

export function recheckAccess(tx: Tx, stream: `${NumberedKind}:${string}`) {
  add(tx, { stream, event: ACCESS_CHANGED, subject: '', data: null });
}

export async function readCounters(db: Db, streams: string[]) {
  const rows = await db.rows<{ stream: string; seq: number }>(
    hotSql`select stream, seq from stream_counters where stream = any(${streams})`,
  );
  return new Map(rows.map(({ stream, seq }) => [stream, seq]));
}

export const readCounter = async (db: Db, stream: string) =>
  (await readCounters(db, [stream])).get(stream) ?? 0;

export const readEvents = (db: Db, stream: string, afterSeq: number, throughSeq: number) =>
  db.rows<StoredEvent>(hotSql`
    select seq, event, subject, data from outbox
    where stream = ${stream} and seq > ${afterSeq} and seq <= ${throughSeq}
    order by seq`);

/** Listeners resume from a snapshot, so events are needed only until every server has read them. */
export const pruneOutbox = (db: Writer) =>
  db.rows(sql`delete from outbox where created_at < ${after(db.now(), -HOUR)}`);

/**
 * Erases the stored events about things that are being deleted, since they hold a copy. A server
 * that had yet to send one skips it, or its listeners see a gap and start afresh.
 */
export async function eraseEvents(tx: Tx, streams: string[], event: string, ids: string[]) {
  // A room that is woken with no events forgets those that it was handed, and reads them again.
  for (const stream of streams.length > EVENTS_AT_ONCE ? [MANY_STREAMS] : streams)
    signal(tx, stream);
  await tx.rows(sql`
    delete from outbox
    where stream = any(${streams}) and event = ${event} and data->>'id' = any(${ids})`);
}

import type { StoredEvent } from './stored-event.ts';
import { EventEmitter } from 'node:events';
import {
  type EntityManager,
  IsolationLevel,
  type Knex,
  type MikroORM,
  wrap,
} from '@mikro-orm/postgresql';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock.ts';
import { errorCode, isOutage } from '../errors.ts';
import type { Settings } from '../settings.ts';
import { singleFlight } from '../single-flight.ts';
import type { Row } from './columns.ts';
import { runStatement } from './run-statement.ts';
import { hotSql, type Sql } from './sql.ts';

const WRITES = /\b(?:insert into|delete from|update \w+(?: \w+)?\s+set)\b/;

type Finding = 'find' | 'findOne' | 'findOneOrFail' | 'count';

/** Reads the database, through MikroORM for entities and through SQL for work in bulk. */
export class Db {
  constructor(
    protected readonly database: Database,
    private manager?: EntityManager,
  ) {}

  get em(): Pick<EntityManager, Finding> {
    return this.fork();
  }

  protected fork() {
    return (this.manager ??= this.database.orm.em.fork());
  }

  get settings() {
    return this.database.settings;
  }

  now() {
    return this.database.clock.now();
  }

  async rows<Columns>(statement: Sql): Promise<Row<Columns>[]> {
    if (!(this instanceof Writer) && WRITES.test(statement.text))
      throw new Error('A reader was given a statement that writes');
    const transaction = this.manager?.getTransactionContext<Knex.Transaction>();
    const rows = await runStatement(transaction ?? this.database.orm.em.getKnex(), statement);
    return rows as Row<Columns>[];
  }

  async one<Columns>(statement: Sql): Promise<Row<Columns>> {
    const [row] = await this.rows<Columns>(statement);
    if (!row) throw new Error('A statement that always gives a row gave none');
    return row;
  }
}

class SharingReader extends Db {
  override rows<Columns>(statement: Sql) {
    return this.database.sharedRows<Columns>(statement);
  }
}

/** Outside a transaction, each statement that it sends commits by itself. It saves no entity. */
export class Writer extends Db {
  override get em(): Pick<EntityManager, Finding | 'insert' | 'nativeUpdate' | 'nativeDelete'> {
    return this.fork();
  }
}

type Hook = () => Promise<void> | void;

/** Small writes of one kind are gathered, so that they take one statement. */
export interface Gathering<Item> {
  table: string;
  write(tx: Tx, items: Item[]): Promise<unknown>;
}

/**
 * A transaction saves every change to the entities that it has loaded. Never wait on the network
 * inside one, since the embedded database has a single connection.
 */
export class Tx extends Writer {
  private readonly closing = new Map<string, Hook>();
  private last?: Hook;
  private readonly gathered = new Map<Gathering<unknown>, unknown[]>();
  private readonly committed: (() => void)[] = [];

  override get em(): EntityManager {
    return this.fork();
  }

  /** Changes to entities are written first, if the statement could see them. */
  override async rows<Columns>(statement: Sql) {
    if (this.couldSeeChanges(statement)) await this.flush();
    return super.rows<Columns>(statement);
  }

  /**
   * The item is written just before the commit, or before any `sql` statement that names its table.
   * The ORM's own queries do not see it until then.
   */
  gather<Item>(kind: Gathering<Item>, item: Item) {
    const items = this.gathered.get(kind) ?? [];
    this.gathered.set(kind, items);
    items.push(item);
  }

  private async flush() {
    await this.em.flush();
    for (const [kind, items] of this.gathered) {
      this.gathered.delete(kind);
      await kind.write(this, items);
    }
  }

  /** Looking for changes costs as much as a short query, so other tables' statements skip it. */
  private couldSeeChanges({ text }: Sql) {
    const work = this.em.getUnitOfWork();
    // A new row can matter to a foreign key, which no statement names.
    if (work.getPersistStack().size + work.getRemoveStack().size > 0) return true;
    for (const { table } of this.gathered.keys()) if (text.includes(table)) return true;
    for (const entity of work.getIdentityMap())
      if (text.includes(wrap(entity, true).__meta.tableName)) return true;
    return false;
  }

  /** Takes a lock by name, for what has no row to lock. It is held until the transaction ends. */
  async lock(name: string) {
    await this.rows(hotSql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  /** Waits for whoever holds `lock(name)`, but not for other sharers. */
  async lockShared(name: string) {
    await this.rows(hotSql`select pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`);
  }

  /** Runs just before the commit. A later hook with the same key takes this one's place. */
  beforeCommit(key: string, hook: Hook) {
    this.closing.set(key, hook);
  }

  /** The outbox writes here, since stream counters must be the last locks that are taken. */
  lastBeforeCommit(hook: Hook) {
    this.last = hook;
  }

  /** Runs once this has committed, before any of its events is sent. */
  afterCommit(hook: () => void) {
    this.committed.push(hook);
  }

  /** Starts a sweep as soon as this commits, instead of at its next tick. */
  wakeSweep(sweep: string) {
    this.committed.push(() => this.database.events.emit('work', sweep));
  }

  /** Gives this server the signals that NOTIFY gives the others. */
  signalOnCommit(signals: readonly string[], events?: StoredEvent[]) {
    this.committed.push(() => {
      for (const signal of signals) this.database.events.emit('signal', signal, events);
    });
  }

  get serverId() {
    return this.database.serverId;
  }

  async commit() {
    for (const hook of this.closing.values()) await hook();
    await this.flush();
    // Otherwise the ORM's own commit would look through every entity again.
    this.em.clear();
    await this.last?.();
    await this.em.commit().catch((error: unknown) => {
      // The commit may have gone through, and this server does not hear its own NOTIFY.
      if (isOutage(error)) this.database.events.emit('signalsLost');
      throw error;
    });
    for (const hook of this.committed) hook();
  }
}

const DEADLOCK = '40P01';
const MAX_ATTEMPTS = 3;

export class Database {
  readonly serverId = crypto.randomUUID();
  readonly events = new EventEmitter<{
    signal: [name: string, events?: StoredEvent[] | undefined];
    signalsLost: [];
    work: [sweep: string];
  }>();
  private readonly sharedReads = new LRUCache<string, () => Promise<unknown[]>>({ max: 1000 });

  constructor(
    readonly orm: MikroORM,
    readonly settings: Settings,
    readonly clock: Clock,
  ) {}

  reader() {
    return new Db(this);
  }

  writer() {
    return new Writer(this);
  }

  /**
   * Runs a statement that a crowd sends at once. Callers share the next read to begin, so each
   * still sees all that was committed before it asked.
   */
  sharedRows<Columns>(statement: Sql) {
    const key = JSON.stringify([statement.text, statement.values]);
    const read = this.sharedReads.get(key) ?? singleFlight(() => this.reader().rows(statement));
    this.sharedReads.set(key, read);
    return read() as Promise<Row<Columns>[]>;
  }

  /** Returns a reader that sends every statement through `sharedRows`. */
  sharingReader(): Db {
    return new SharingReader(this);
  }

  /** Every read in `work` sees the same moment. */
  async snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const em = this.orm.em.fork();
    await em.begin({ isolationLevel: IsolationLevel.REPEATABLE_READ, readOnly: true });
    try {
      return await work(new Db(this, em));
    } finally {
      await rollBack(em);
    }
  }

  /** Does the work and rolls it back, to see what it would do. */
  async dryRun<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const tx = new Tx(this);
    await tx.em.begin();
    try {
      return await work(tx);
    } finally {
      await rollBack(tx.em);
    }
  }

  /** Returns the same database, except that `finish` runs after each transaction's own work. */
  withEachTransaction(finish: (tx: Tx) => Promise<void>): Database {
    const transaction: Database['transaction'] = (work) =>
      this.transaction(async (tx) => {
        const result = await work(tx);
        await finish(tx);
        return result;
      });
    return Object.assign(Object.create(this) as Database, { transaction });
  }

  /** Locks are taken in one order, so a deadlock is a bug; the retry keeps it from users. */
  async transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const tx = new Tx(this);
      await tx.em.begin();
      try {
        const result = await work(tx);
        await tx.commit();
        return result;
      } catch (error) {
        await rollBack(tx.em);
        if (errorCode(error) !== DEADLOCK || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }
}

/** A lost connection has rolled back already, and the first error is the one to report. */
const rollBack = (em: EntityManager) => em.rollback().catch(() => undefined);

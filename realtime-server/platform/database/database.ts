import { EventEmitter } from 'node:events';
import {
  IsolationLevel,
  type EntityManager,
  type Knex,
  type MikroORM,
} from '@mikro-orm/postgresql';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock.ts';
import type { Settings } from '../settings.ts';
import { singleFlight } from '../single-flight.ts';
import type { SweepName } from '../sweeps.ts';
import { errorCode, isOutage } from './errors.ts';
import { runStatement } from './run-statement.ts';
import { hotSql, type Sql } from './sql.ts';

/** One unit of work: MikroORM for entities, and SQL for what is done in bulk. */
export class Db {
  private manager?: EntityManager;

  constructor(protected readonly database: Database) {}

  get em(): EntityManager {
    return (this.manager ??= this.database.orm.em.fork());
  }

  get settings() {
    return this.database.settings;
  }

  now() {
    return this.database.clock.now();
  }

  rows<Row>(statement: Sql): Promise<Row[]> {
    const transaction = this.manager?.getTransactionContext<Knex.Transaction>();
    return runStatement(transaction ?? this.database.orm.em.getKnex(), statement) as Promise<Row[]>;
  }

  async one<Row>(statement: Sql): Promise<Row> {
    const [row] = await this.rows<Row>(statement);
    if (!row) throw new Error('A statement that always gives a row gave none');
    return row;
  }
}

type Hook = () => Promise<void> | void;

/** Never wait on the network inside one: the embedded database has a single connection. */
export class Tx extends Db {
  private readonly closing = new Map<string, Hook>();
  private readonly writers: Hook[] = [];
  private last?: Hook;
  private readonly committed: (() => void)[] = [];

  /** Changes to entities and tracked rows are written first, so that SQL sees them. */
  override async rows<Row>(statement: Sql): Promise<Row[]> {
    await this.flush();
    return super.rows(statement);
  }

  private async flush() {
    for (const write of this.writers) await write();
    const work = this.em.getUnitOfWork();
    const tracking = work.getPersistStack().size > 0 || work.getIdentityMap().keys().length > 0;
    if (tracking) await this.em.flush();
  }

  /** Takes a lock by name, for what has no row to lock. It is held until the transaction ends. */
  async lock(name: string) {
    await this.rows(hotSql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  /** Waits for whoever holds `lock(name)`, but not for other sharers. */
  async lockShared(name: string) {
    await this.rows(hotSql`select pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`);
  }

  /** For plain rows that track their own changes. `write` also runs before the commit. */
  beforeEachStatement(write: Hook) {
    this.writers.push(write);
  }

  /** Runs just before the commit. A later hook with the same key takes this one's place. */
  beforeCommit(key: string, hook: Hook) {
    this.closing.set(key, hook);
  }

  /** For the outbox: stream counters are the last locks that any transaction takes. */
  lastly(hook: Hook) {
    this.last = hook;
  }

  /** Starts a sweep as soon as this commits, instead of at its next tick. */
  leaveWorkFor(sweep: SweepName) {
    this.committed.push(() => this.database.events.emit('work', sweep));
  }

  /** Gives this server the signals that NOTIFY gives the others. */
  signalOnCommit(signals: readonly string[]) {
    this.committed.push(() => {
      for (const signal of signals) this.database.events.emit('signal', signal);
    });
  }

  get serverId() {
    return this.database.serverId;
  }

  async commit() {
    for (const hook of this.closing.values()) await hook();
    for (const write of this.writers) await write();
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
    signal: [string];
    signalsLost: [];
    work: [SweepName];
  }>();
  private readonly sharedReads = new LRUCache<string, () => Promise<unknown[]>>({ max: 1000 });

  constructor(
    readonly orm: MikroORM,
    readonly settings: Settings,
    readonly clock: Clock,
  ) {}

  /** For statements that need no transaction. One that writes commits by itself. */
  reader(): Db {
    return new Db(this);
  }

  /**
   * For a statement that a crowd sends at once. Callers share the next read to begin, so each still
   * sees all that was committed before it asked. The rows are shared too, and never to be changed.
   */
  sharedRows<Row>(statement: Sql) {
    const key = JSON.stringify([statement.text, statement.values]);
    const read = this.sharedReads.get(key) ?? singleFlight(() => this.reader().rows(statement));
    this.sharedReads.set(key, read);
    return read() as Promise<Row[]>;
  }

  /** Every read in `work` sees the same moment. */
  async snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const db = this.reader();
    await db.em.begin({ isolationLevel: IsolationLevel.REPEATABLE_READ, readOnly: true });
    try {
      return await work(db);
    } finally {
      await rollBack(db);
    }
  }

  /** Does the work and takes it all back, to see what it would do. */
  async rehearse<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const tx = new Tx(this);
    await tx.em.begin();
    try {
      return await work(tx);
    } finally {
      await rollBack(tx);
    }
  }

  /** The same database, except that `finish` runs at the end of each transaction's own work. */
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
        await rollBack(tx);
        if (errorCode(error) !== DEADLOCK || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }
}

/** A lost connection has rolled back already, and the first error is the one to report. */
const rollBack = (db: Db) => db.em.rollback().catch(() => undefined);

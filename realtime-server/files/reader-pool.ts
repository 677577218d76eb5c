import path from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { Tinypool } from 'tinypool';
import { Problem, tooLarge } from '#domain/problem.ts';
import { TooManyRequests } from '../platform/http/rate-limits.ts';
import type { Job, Outcome } from './file-reader.ts';

const AT_ONCE = 2;
const HEAP_MB = 256;
const SECONDS = 20;
const MAX_HELD = 16;
const MAX_HELD_EACH = 6;
const IDLE_MS = 60_000;

// The build puts it beside the server's bundle. Run from its source, it needs the same loader.
const extension = path.extname(import.meta.url);
const PROGRAM = new URL(`file-reader${extension}`, import.meta.url).href;
const LOADER = extension === '.ts' ? ['--import', 'tsx'] : [];

const tooCostly = (limit: string) =>
  tooLarge(
    'file',
    `Reading the file takes more than ${limit}. Save the sheet that you need as CSV`,
  );

/**
 * Reads files in processes of their own. A thread would not do: the server's heap limit overrides a
 * thread's, and a thread that runs out of memory can take the server with it.
 */
export class ReaderPool {
  private readonly processes = new Tinypool({
    filename: PROGRAM,
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [...LOADER, `--max-old-space-size=${HEAP_MB}`],
    env: {},
    minThreads: 0,
    maxThreads: AT_ONCE,
    idleTimeout: IDLE_MS,
  });
  private readonly inTurn = pLimit(AT_ONCE);
  /** An account's files are read one after another, so that it never has every process. */
  private readonly accounts = new Map<string, { inTurn: LimitFunction; held: number }>();
  private held = 0;

  constructor(private readonly seconds = SECONDS) {
    // A process that dies between files is replaced by the next.
    this.processes.on('error', () => undefined);
  }

  async read(userId: string, job: Job) {
    const own = this.accounts.get(userId) ?? { inTurn: pLimit(1), held: 0 };
    if (own.held >= MAX_HELD_EACH) throw new TooManyRequests(this.seconds);
    if (this.held >= MAX_HELD)
      throw new Problem(503, 'busy', 'Too many files are being read. Try again shortly');
    this.accounts.set(userId, own);
    own.held++;
    this.held++;
    try {
      const outcome = await own.inTurn(() => this.inTurn(() => this.run(job)));
      if ('refusal' in outcome) throw new Problem(...outcome.refusal);
      return outcome.read;
    } finally {
      this.held--;
      if (--own.held === 0) this.accounts.delete(userId);
    }
  }

  private async run(job: Job) {
    const signal = AbortSignal.timeout(this.seconds * 1000);
    try {
      return (await this.processes.run(job, { signal })) as Outcome;
    } catch (error) {
      if (signal.aborted) throw tooCostly(`${this.seconds} seconds`);
      const died = error instanceof Error && error.message === 'Worker exited unexpectedly';
      throw died ? tooCostly(`${HEAP_MB} MB of memory`) : error;
    }
  }

  close = () => this.processes.destroy();
}

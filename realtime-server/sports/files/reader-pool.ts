import path from 'node:path';
import { Tinypool } from 'tinypool';
import { Problem, tooLarge } from '#domain/problem.ts';
import { Turns } from '#server/platform/turns.ts';
import type { Job, Outcome } from './file-reader.ts';

const AT_ONCE = 2;
const HEAP_MB = 256;
const SECONDS = 25;
const IDLE_MS = 60_000;

// The build puts the program beside the server's bundle. Its source needs the tsx loader.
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
  private readonly turns = new Turns({ what: 'files', atOnce: AT_ONCE, eachAtOnce: 1, places: 32 });

  constructor(private readonly seconds = SECONDS) {
    // A process that dies between files is replaced by the next.
    this.processes.on('error', () => undefined);
  }

  async read(userId: string, job: Job) {
    const outcome = await this.turns.take(userId, () => this.run(job));
    if ('refusal' in outcome) throw new Problem(...outcome.refusal);
    return outcome.read;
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

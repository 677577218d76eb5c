import type { Logger } from './log.ts';
import { singleFlight } from './single-flight.ts';

/** A sweep is idempotent work over rows that are due, so any server may run it, or crash in it. */
export interface Sweep {
  everyMs: number;
  run(): Promise<unknown>;
}

/** Each sweep ticks this much sooner than the one before it. */
const STAGGER = 0.004;

export function startSweeps(
  sweeps: Record<string, Sweep>,
  log: Logger,
  perform = (_name: string, sweep: Sweep) => sweep.run(),
) {
  let stopped = false;
  const triggers = new Map<string, () => Promise<void>>();

  const timers = Object.entries(sweeps).map(([name, sweep], at) => {
    const trigger = singleFlight(
      async () => {
        if (!stopped) await perform(name, sweep);
      },
      (err) => log.error({ err, sweep: name }, 'A sweep failed'),
    );
    triggers.set(name, trigger);
    void trigger();
    // Sweeps that ticked together would take every connection at once, and hold up a payment.
    return setInterval(() => void trigger(), sweep.everyMs * (1 - at * STAGGER));
  });

  return {
    run: (name: string) => {
      const trigger = triggers.get(name);
      if (!trigger) throw new Error(`No sweep is called ${name}`);
      return trigger();
    },
    stop: async () => {
      stopped = true;
      for (const timer of timers) clearInterval(timer);
      await Promise.all([...triggers.values()].map((trigger) => trigger()));
    },
  };
}

const rowFailures = new WeakMap<Logger, number>();

/** Returns how many rows have failed on the server that keeps this log. */
export const rowFailuresIn = (log: Logger) => rowFailures.get(log) ?? 0;

/** One row that throws must not hold up the rest. */
export async function forEachDue<Row>(
  rows: Iterable<Row>,
  log: Logger,
  work: (row: Row) => Promise<unknown>,
) {
  for (const row of rows) {
    await work(row).catch((err: unknown) => {
      rowFailures.set(log, rowFailuresIn(log) + 1);
      log.error({ err, row }, 'Due work failed');
    });
  }
}

/** Tracks work that no request awaits. Each piece must be safe to abandon for a sweep to retry. */
export class Background {
  private readonly running = new Set<Promise<unknown>>();

  constructor(private readonly log: Logger) {}

  get size() {
    return this.running.size;
  }

  run(what: string, work: Promise<unknown>) {
    const tracked = work
      .catch((err: unknown) => this.log.warn({ err }, `${what} failed, and will be tried again`))
      .finally(() => this.running.delete(tracked));
    this.running.add(tracked);
  }

  async idle() {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}

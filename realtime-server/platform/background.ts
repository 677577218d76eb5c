import type { Logger } from './log.ts';

/** Work that no request waits for. Each piece must be safe to abandon, since a sweep takes it up again. */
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

import { setImmediate } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { siteBusy, tooManyAtOnce } from './busy.ts';

interface TurnRules {
  /** Names the work, in the plural, for a refusal. */
  what: string;
  atOnce: number;
  /** Limits how many of the running pieces may be one caller's. */
  eachAtOnce: number;
  /** Limits the pieces that run or wait. One caller can take half of what the others leave. */
  places: number;
}

/**
 * Runs costly work a few at a time. Each caller has a line of their own, and only its head waits
 * with other people's, so a caller who asks for a great deal delays nobody but themselves.
 */
export class Turns {
  private readonly shared: LimitFunction;
  private readonly lines = new Map<string, { own: LimitFunction; length: number }>();
  private taken = 0;

  constructor(private readonly rules: TurnRules) {
    this.shared = pLimit(rules.atOnce);
  }

  /** Never call it from work that already has a turn, which would wait for itself. */
  async take<Result>(caller: string, work: () => Promise<Result>): Promise<Result> {
    const { what, eachAtOnce, places } = this.rules;
    const line = this.lines.get(caller) ?? { own: pLimit(eachAtOnce), length: 0 };
    if (line.length >= places - this.taken)
      throw line.length > 0 ? tooManyAtOnce(what) : siteBusy(what);

    this.lines.set(caller, line);
    line.length++;
    this.taken++;
    try {
      // Other requests are heard between one turn and the next.
      return await line.own(() => this.shared(() => setImmediate().then(work)));
    } finally {
      this.taken--;
      if (--line.length === 0) this.lines.delete(caller);
    }
  }
}

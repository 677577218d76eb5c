import type { Problem } from '#domain/problem.ts';
import { siteBusy, tooManyAtOnce } from './busy.ts';

/** Files that are waiting to be read cannot be cut short, so some room is kept for small bodies. */
const SMALL_BYTES = 256 * 1024;
const LARGE_SHARE = 7 / 8;

interface BudgetRules {
  /** Names the things that are held, in the plural, for a refusal. */
  what: string;
  totalBytes: number;
  eachBytes: number;
}

export interface MemoryHold {
  readonly caller: string;
  bytes: number;
  /** Gives up the transfer. Without it, the bytes stay held until they are released. */
  cutShort: ((reason: Problem) => void) | undefined;
}

/**
 * Bounds the memory that transfers hold, in all and for each caller. When it is full, the largest
 * transfer gives way to a smaller one, so no flood of large bodies can keep out a pick.
 */
export class ByteBudget {
  private readonly holds = new Set<MemoryHold>();
  private readonly heldBy = new Map<string, number>();
  private held = 0;

  constructor(private readonly rules: BudgetRules) {}

  /** Raises a hold to this many bytes, or returns the refusal if there is no room. */
  reserve(hold: MemoryHold, bytes: number): Problem | undefined {
    const { what, totalBytes, eachBytes } = this.rules;
    const { caller } = hold;
    const more = bytes - hold.bytes;
    if (more <= 0) return undefined;

    const overShare = (this.heldBy.get(caller) ?? 0) + more > eachBytes;
    const room = bytes > SMALL_BYTES ? totalBytes * LARGE_SHARE : totalBytes;
    if (overShare || this.held + more > room) {
      const refusal = overShare ? tooManyAtOnce(what) : siteBusy(what);
      const larger = this.largestOver(bytes, overShare ? caller : undefined);
      if (!larger) return refusal;
      this.release(larger);
      larger.cutShort?.(refusal);
    }
    this.holds.add(hold);
    this.count(hold, more);
    return undefined;
  }

  release(hold: MemoryHold) {
    if (this.holds.delete(hold)) this.count(hold, -hold.bytes);
  }

  private largestOver(bytes: number, caller: string | undefined) {
    let largest: MemoryHold | undefined;
    for (const hold of this.holds) {
      const mayGo = hold.cutShort && (caller === undefined || hold.caller === caller);
      if (mayGo && hold.bytes > (largest?.bytes ?? bytes)) largest = hold;
    }
    return largest;
  }

  private count(hold: MemoryHold, bytes: number) {
    hold.bytes += bytes;
    this.held += bytes;
    const callers = (this.heldBy.get(hold.caller) ?? 0) + bytes;
    if (callers > 0) this.heldBy.set(hold.caller, callers);
    else this.heldBy.delete(hold.caller);
  }
}

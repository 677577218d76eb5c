import type { Problem } from '#domain/problem.ts';
import { siteBusy, tooManyAtOnce } from './busy.ts';

/** Files that are waiting to be read cannot give way, so some room is kept for what is small. */
const SMALL_BYTES = 256 * 1024;
const LARGE_SHARE = 7 / 8;

interface BudgetRules {
  /** What a refusal calls the things that are held, in the plural. */
  what: string;
  totalBytes: number;
  eachBytes: number;
}

export interface Holding {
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
  private readonly holdings = new Set<Holding>();
  private readonly heldBy = new Map<string, number>();
  private held = 0;

  constructor(private readonly rules: BudgetRules) {}

  /** Raises a holding to so many bytes. It answers with the refusal if there is no room. */
  reserve(holding: Holding, bytes: number): Problem | undefined {
    const { what, totalBytes, eachBytes } = this.rules;
    const { caller } = holding;
    const more = bytes - holding.bytes;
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
    this.holdings.add(holding);
    this.count(holding, more);
    return undefined;
  }

  release(holding: Holding) {
    if (this.holdings.delete(holding)) this.count(holding, -holding.bytes);
  }

  private largestOver(bytes: number, caller: string | undefined) {
    let largest: Holding | undefined;
    for (const holding of this.holdings) {
      const mayGo = holding.cutShort && (caller === undefined || holding.caller === caller);
      if (mayGo && holding.bytes > (largest?.bytes ?? bytes)) largest = holding;
    }
    return largest;
  }

  private count(holding: Holding, bytes: number) {
    holding.bytes += bytes;
    this.held += bytes;
    const callers = (this.heldBy.get(holding.caller) ?? 0) + bytes;
    if (callers > 0) this.heldBy.set(holding.caller, callers);
    else this.heldBy.delete(holding.caller);
  }
}

import { Problem } from '#domain/problem.ts';
import type { SavingEntry } from './engine.ts';

/**
 * Takes a step for each sheet that has not been refused yet. The sheets share a transaction, so a
 * step must refuse one before it writes any of it.
 */
export async function eachSheet<Sent, Taken>(
  sheets: ReadonlyMap<SavingEntry, Sent | Problem>,
  step: (sent: Sent, entry: SavingEntry) => Taken | Promise<Taken>,
) {
  const outcomes = new Map<SavingEntry, Taken | Problem>();
  for (const [entry, sent] of sheets) {
    try {
      outcomes.set(entry, sent instanceof Problem ? sent : await step(sent, entry));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      outcomes.set(entry, error);
    }
  }
  return outcomes;
}

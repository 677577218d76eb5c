import { Problem } from '#domain/problem.ts';
import type { Entry } from '../records/entry.ts';

/**
 * Takes a step for each sheet that has not been refused yet. The sheets share a transaction, so a
 * step must refuse one before it writes any of it.
 */
export async function eachSheet<Sent, Taken>(
  sheets: ReadonlyMap<Entry, Sent | Problem>,
  step: (sent: Sent, entry: Entry) => Taken | Promise<Taken>,
) {
  const outcomes = new Map<Entry, Taken | Problem>();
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

import { Problem } from '#domain/problem.ts';
import type { Entry } from '../entries/entities.ts';
import type { SavedPicks, SentSheet } from './engine.ts';

/** The sheets share a transaction, so `take` must refuse one before it writes any of it. */
export async function eachSheet(
  sheets: SentSheet[],
  take: (sheet: SentSheet) => SavedPicks | Promise<SavedPicks>,
) {
  const outcomes = new Map<Entry, SavedPicks | Problem>();
  for (const sheet of sheets) {
    try {
      outcomes.set(sheet.entry, await take(sheet));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      outcomes.set(sheet.entry, error);
    }
  }
  return outcomes;
}

import { Temporal } from 'temporal-polyfill';
import { POOL_TIME_ZONE } from './display.ts';

const ISO_TIME = /^(?:19[7-9]\d|2[01]\d\d)-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(.*)$/i;
const OFFSET = /^(?:Z|[+-]\d\d(?::?\d\d)?)$/i;

export type ParsedInstant = { instant: Date } | { fault: 'malformed' | 'skipped' };

/**
 * Reads ISO 8601. A time without an offset is New York's: the hour repeated in autumn means its
 * first occurrence, and the hour skipped in spring is refused.
 */
export function parseInstant(text: string): ParsedInstant {
  const offset = ISO_TIME.exec(text)?.[1];
  if (offset === undefined || (offset && !OFFSET.test(offset))) return { fault: 'malformed' };
  try {
    if (offset) return { instant: new Date(Temporal.Instant.from(text).epochMilliseconds) };
    const wallClock = Temporal.PlainDateTime.from(text);
    const zoned = wallClock.toZonedDateTime(POOL_TIME_ZONE, { disambiguation: 'earlier' });
    if (!zoned.toPlainDateTime().equals(wallClock)) return { fault: 'skipped' };
    return { instant: new Date(zoned.epochMilliseconds) };
  } catch {
    return { fault: 'malformed' };
  }
}

export const inNewYork = (instant: Date | string) =>
  Temporal.Instant.fromEpochMilliseconds(new Date(instant).getTime()).toZonedDateTimeISO(
    POOL_TIME_ZONE,
  );

/** New York's wall clock, as a `datetime-local` input holds it. */
export const toLocalText = (instant: Date | string) =>
  inNewYork(instant).toPlainDateTime().toString({ smallestUnit: 'minute' });

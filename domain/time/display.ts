export const POOL_TIME_ZONE = 'America/New_York';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Most people in these parts of the world read a clock of twelve hours. */
const TWELVE_HOURS = /^(America|US|Canada|Australia|Pacific)\//;

function formatsFor(timeZone: string) {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat('en-US', { timeZone, ...options });
  const inNewYork = timeZone === POOL_TIME_ZONE;
  const date = format({ month: 'short', day: 'numeric', year: 'numeric' });
  const time = format({
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    hourCycle: TWELVE_HOURS.test(timeZone) ? 'h12' : 'h23',
    timeZoneName: inNewYork ? undefined : 'short',
  });
  return {
    date: (instant: Date | string) => date.format(new Date(instant)),
    time: (instant: Date | string) => `${time.format(new Date(instant))}${inNewYork ? ' ET' : ''}`,
  };
}

export const formatTimeIn = (timeZone: string) => formatsFor(timeZone).time;

export function isTimeZone(name: string) {
  try {
    return Boolean(formatsFor(name));
  } catch {
    return false;
  }
}

const NEW_YORK = formatsFor(POOL_TIME_ZONE);
let reader = NEW_YORK;

/** A browser has one reader, and sets this. The server has many, and so stays in New York. */
export function readTimesIn(timeZone: string) {
  reader = formatsFor(timeZone);
}

export const formatDate = (instant: Date | string) => reader.date(instant);
export const formatTime = (instant: Date | string) => reader.time(instant);

/** A form's fields hold New York time, and the times that it shows beside them must agree. */
export const formatFormTime = NEW_YORK.time;

/** A game whose time is unconfirmed has only a day, which another zone must not shift. */
export const formatGameDay = NEW_YORK.date;

export function formatCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatAge(milliseconds: number): string {
  if (milliseconds < MINUTE) return 'just now';
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)}m ago`;
  if (milliseconds < DAY) return `${Math.floor(milliseconds / HOUR)}h ago`;
  return `${Math.floor(milliseconds / DAY)}d ago`;
}

export const POOL_TIME_ZONE = 'America/New_York';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const inNewYork = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-US', { timeZone: POOL_TIME_ZONE, ...options });

const DATE = inNewYork({ month: 'short', day: 'numeric', year: 'numeric' });
const DAY_AND_TIME = inNewYork({
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export const formatDate = (instant: Date | string) => DATE.format(new Date(instant));

export const formatTime = (instant: Date | string) =>
  `${DAY_AND_TIME.format(new Date(instant))} ET`;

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

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const iso = (instant) => new Date(instant).toISOString();

/** Milliseconds for a wall-clock time, worked out apart from the product. Not for the hours around a clock change. */
function wallClock(timeZone) {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  return (date, time) => {
    const offset = /[+-]\d\d:\d\d/.exec(format.format(Date.parse(`${date}T12:00Z`)));
    return Date.parse(`${date}T${time}${offset?.[0] ?? 'Z'}`);
  };
}

export const newYork = wallClock('America/New_York');
export const london = wallClock('Europe/London');

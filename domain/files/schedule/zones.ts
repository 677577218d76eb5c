import { Temporal } from 'temporal-polyfill';

// People write EST all year round, so such a name stands for the place, not for an offset.
const PLACES = {
  'America/New_York': ['et', 'est', 'edt', 'eastern'],
  'America/Chicago': ['ct', 'cst', 'cdt', 'central'],
  'America/Denver': ['mt', 'mst', 'mdt', 'mountain'],
  'America/Los_Angeles': ['pt', 'pst', 'pdt', 'pacific'],
  'Europe/London': ['uk', 'bst', 'gmt standard time'],
  'Europe/Paris': ['cet', 'cest', 'mez', 'mesz', 'w. europe', 'romance', 'central europe'],
  UTC: ['z', 'utc', 'gmt'],
};

const BY_NAME = new Map(
  Object.entries(PLACES).flatMap(([zone, names]) => names.map((name) => [name, zone] as const)),
);

const OFFSET = /^(?:utc|gmt)? ?([-+])(\d\d?)(?::?(\d\d))?$/;

/** Reads `Europe/London`, `ET`, `UTC-6`, `+02:00`, or Outlook's `Eastern Standard Time`. */
export function findZone(text: string): string | undefined {
  const name = text.toLowerCase().replace('−', '-');
  const named = BY_NAME.get(name) ?? BY_NAME.get(name.replace(/( standard| daylight)? time$/, ''));
  if (named) return named;
  const [, sign, hours = '', minutes = '00'] = OFFSET.exec(name) ?? [];
  if (!sign && !/^[a-z][\w/+-]*$/.test(name)) return undefined;
  try {
    const id = sign ? `${sign}${hours.padStart(2, '0')}:${minutes}` : name;
    return new Temporal.ZonedDateTime(0n, id).timeZoneId;
  } catch {
    return undefined;
  }
}

import { DAY, MINUTE } from '../../time/display.ts';

export interface Day {
  year: number;
  month: number;
  day: number;
}

export interface Clock {
  hour: number;
  minute: number;
  /** Whether it could be morning or afternoon, as `4:25` could and `04:25` or `4:25 pm` could not. */
  bare: boolean;
  zone: string;
}

export const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ?/;

// Either of `first` and `second` may be the day. The file's other dates settle which.
const DATES = [
  /^(?<year>\d{4})[-/. ](?<month>\d\d?|[a-z]{3,9})[-/. ](?<day>\d\d?)(?!\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  /^(?<first>\d\d?)(?:[-/]|\. ?)(?<second>\d\d?)(?:[-/]|\. ?)(?<year>\d{4}|\d\d)(?![\d:])/,
  /^(?<month>[a-z]{3,9})\.?[- /](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[- /])(?<year>\d{4}|\d\d(?! ?[ap]|[.h]\d))(?![\d:])/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?<month>[a-z]{3,9})[.,]?[- /]?(?<year>\d{4}|\d\d(?! ?[ap]|[.h]\d))(?![\d:])/,
];

const TIME =
  /^(?<hour>\d\d?)(?:[:.h]?(?<minute>\d\d)(?::?\d\d(?:[.,]\d+)?)?)? ?(?:(?<half>[ap])\.?(?:m\.?)?(?![a-z]))? ?\(?(?<zone>[^()]*)\)?$/;

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** A date or time cell that lost its format is a number of days. */
function fromSerial(text: string): string {
  if (!/^(?:[3-6]\d{4}(?:[.,]\d+)?|0[.,](?:\d|\d{3,}|25|75))$/.test(text)) return text;
  const days = Number(text.replace(',', '.'));
  const minutes = Math.round((days * DAY) / MINUTE);
  const iso = new Date(SPREADSHEET_EPOCH + minutes * MINUTE).toISOString();
  return iso.slice(days < 1 ? 11 : 0, Number.isInteger(days) ? 10 : 16);
}

const plain = (text: string) => fromSerial(text.replace(/^'/, '').toLowerCase());

function realDay(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real && year >= 1970 && year < 2200 ? { year, month, day } : undefined;
}

export interface DateText {
  /** The two are the same for a date that can be read only one way, such as `4 March 2027`. */
  'day-first': Day | undefined;
  'month-first': Day | undefined;
  /** Whether it is written in the manner of `03/04/2027`. */
  numeric: boolean;
  /** What follows the date, which may be a time. */
  rest: string;
}

export function readDate(cell: string): DateText | undefined {
  const text = plain(cell).replace(WEEKDAY, '');
  const match = DATES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match?.groups) return undefined;
  const { first, second, month = '', day, year: digits } = match.groups;
  const year = Number(digits) + (digits?.length === 2 ? 2000 : 0);
  const rest = text.slice(match[0].length).replace(/^(?:t(?=\d)|[ ,@-]*(?:at )?)/, '');
  if (first) {
    return {
      'day-first': realDay(year, Number(second), Number(first)),
      'month-first': realDay(year, Number(first), Number(second)),
      numeric: true,
      rest,
    };
  }
  const only = realDay(year, Number(month) || MONTHS.indexOf(month.slice(0, 3)) + 1, Number(day));
  return { 'day-first': only, 'month-first': only, numeric: false, rest };
}

export function readClock(cell: string): Clock | undefined {
  const text = plain(cell).replace(/^(?:12 )?noon/, '12:00 pm');
  const { hour: digits, minute: minutes, half, zone = '' } = TIME.exec(text)?.groups ?? {};
  if (!digits || !(minutes ?? half)) return undefined;
  const [hour, minute] = [Number(digits), Number(minutes ?? 0)];
  if (hour > (half ? 12 : 23) || minute > 59) return undefined;
  return {
    hour: half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour,
    minute,
    bare: !half && !digits.startsWith('0') && hour <= 12,
    zone,
  };
}

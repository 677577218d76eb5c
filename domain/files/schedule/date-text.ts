import { Chrono, de, en, es, type Component } from 'chrono-node';
import { DAY, MINUTE } from '../../time/display.ts';
import { findZone } from './zones.ts';

export interface Day {
  year: number | undefined;
  month: number;
  day: number;
}

export interface Clock {
  hour: number;
  minute: number;
  /** A bare time such as `4:25` could be morning or afternoon, unlike `04:25` or `4:25 pm`. */
  bare: boolean;
  zone: string;
}

// Refiners would join a date to its time, and take EST for an offset.
const reader = new Chrono({
  parsers: [en, de, es].flatMap(({ strict }) => strict.parsers),
  refiners: [],
});

const A_LEAP_YEAR = 2000;
const REFERENCE = new Date(Date.UTC(A_LEAP_YEAR, 5));

/** Finds the longest reading at the start of `text` that states this part. */
function leadingPart(text: string, part: Component) {
  const [found] = reader
    .parse(text, REFERENCE)
    .filter((one) => one.index === 0 && one.start.isCertain(part))
    .filter((one) => !one.tags().has('result/relativeDate'))
    .toSorted((a, b) => b.text.length - a.text.length);
  const stated = (name: Component) =>
    (found?.start.isCertain(name) ? found.start.get(name) : null) ?? undefined;
  return found && { stated, text: found.text, rest: text.slice(found.text.length) };
}

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** A date or time cell that lost its format is a number of days. */
function fromSerial(text: string): string {
  if (!/^(?:[3-6]\d{4}(?:[.,]\d+)?|0[.,](?:\d|\d{3,}|25|75))$/.test(text)) return text;
  const days = Number(text.replace(',', '.'));
  const minutes = Math.round((days * DAY) / MINUTE);
  const iso = new Date(SPREADSHEET_EPOCH + minutes * MINUTE).toISOString();
  return iso.slice(days < 1 ? 11 : 0, Number.isInteger(days) ? 10 : 16);
}

type Respellings = [RegExp, string][];

/** These turn what schedules write into what the library reads. */
const DATE_SPELLINGS: Respellings = [
  [/(?<=^\D*)(\d{4})(\d\d)(\d\d)(?!\d)/, '$1-$2-$3'],
  [/(?<=\d)t(?=\d)/, ' '],
  [/(?<!\d)(\d\d?)\. ?(\d\d?)\. ?(?=\d{4}|\d\d(?![\d:.h]| ?(?:[ap]\.?m|uhr)))/, '$1/$2/'],
  [/(?<![\d./])(\d\d?)\.(\d\d?)\.(?= |$)/, '$1/$2'],
  [/(?<=^\D*)(\d{4}) (\d\d?) (?=\d)/, '$1-$2-'],
  [/(?<=\d)(?:st|nd|rd|th|\.(?=[ /-]?[a-z]))/, ''],
  [/(?<=\d) ?(?=(?:januar|februar|mai|juni|juli)\b|mär|mrz|okt|dez)/, '. '],
  [/(?<=^\D*[a-z]\.?)[-/](\d\d?)[-/](?=\d)/, ' $1, '],
];

const TIME_SPELLINGS: Respellings = [
  [/^(?:12 )?noon/, '12:00 pm'],
  [/^(\d\d?)(\d\d)(\d\d)?(?!\d)/, '$1:$2'],
  [/^(\d\d?) ?h$/, '$1:00'],
  [/^(\d\d?)[.h](?=\d\d)/, '$1:'],
  [/^(\d\d?:\d\d):\d\d(?:[.,]\d+)?/, '$1'],
  [/(?<=\d) ?([ap])\.?(?: ?m\.?)?(?![a-z])/, ' $1m'],
  [/(?<=\d|[ap]m) ?(?=[-+−]\d)/, ' utc'],
  [/(?<=\d)(?=[a-z(])/, ' '],
];

const respelled = (cell: string, spellings: Respellings) =>
  spellings.reduce(
    (text, [from, to]) => text.replace(from, to),
    fromSerial(cell.slice(0, 100).replace(/^'/, '')).toLowerCase(),
  );

export function isReal({ year = A_LEAP_YEAR, month, day }: Day) {
  const date = new Date(Date.UTC(year, month - 1, day));
  return (
    date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year >= 1970 && year < 2200
  );
}

export interface DateText {
  /** The two are the same for a date that can be read only one way, such as `4 March 2027`. */
  'day-first': Day | undefined;
  'month-first': Day | undefined;
  /** A numeric date is written like `03/04/2027`. */
  numeric: boolean;
  /** Sunday is 0. */
  weekday: number | undefined;
  /** The text after the date may hold a time. */
  rest: string;
}

/** Reads English, German or Spanish. */
export function readDate(cell: string): DateText | undefined {
  const text = respelled(cell, DATE_SPELLINGS);
  const named = leadingPart(text, 'weekday');
  // `Mar` is both a month and a Spanish Tuesday.
  const afterWeekday = named && leadingPart(named.rest.replace(/^[., ]+(?:den )?/, ''), 'day');
  const found = afterWeekday ?? leadingPart(text, 'day');
  if (!found) return undefined;
  const [year, month = 0, day = 0] = (['year', 'month', 'day'] as const).map(found.stated);
  const real = (one: Day) => (isReal(one) ? one : undefined);
  // The library takes the month first where it can. The file's other dates must settle that.
  const [, first, second] = /^(\d\d?)[-/.](\d\d?)(?!\d)/.exec(found.text)?.map(Number) ?? [];
  return {
    'day-first': real({ year, month: second ?? month, day: first ?? day }),
    'month-first': real({ year, month: first ?? month, day: second ?? day }),
    numeric: first !== undefined,
    weekday: afterWeekday && named?.stated('weekday'),
    rest: found.rest.replace(/^(?: ?\((?:\d|\p{L}+\.?)\))?[ .,@|*-]*(?:at |um |a las )?/u, ''),
  };
}

/** The cell must hold a day of the week and nothing else. */
export function readWeekday(cell: string) {
  const found = leadingPart(respelled(cell, []), 'weekday');
  return /^\.?$/.test(found?.rest ?? '') ? found?.stated('weekday') : undefined;
}

/** A channel, a footnote or another zone's time may follow. `(AEST)` is a zone, known or not. */
function zoneIn(rest: string) {
  const [, plain = '', bracketed = ''] =
    /^([^(,*]*)(?:\(([^)]*))?/.exec(rest.replace(/\/ ?\d.*/, '')) ?? [];
  const zone = plain.replace(/^ ?(?:h|hrs?|hs|horas)\b\.?/, '').trim();
  return zone || (findZone(bracketed) || /^(?!tnt)[a-z]{1,4}t$/.test(bracketed) ? bracketed : '');
}

export function readClock(cell: string): Clock | undefined {
  const found = leadingPart(respelled(cell, TIME_SPELLINGS), 'hour');
  if (!found || /^\d+$/.test(found.text)) return undefined;
  const [hour = 0, minute = 0] = (['hour', 'minute'] as const).map(found.stated);
  const zone = zoneIn(found.rest);
  return { hour, minute, bare: /^[1-9]\d?:\d\d$/.test(found.text) && hour <= 12, zone };
}

import { Temporal } from 'temporal-polyfill';
import type { ScheduleAnswers } from '../../protocol/files.ts';
import { POOL_TIME_ZONE } from '../../time/display.ts';
import { quoted } from '../cells.ts';
import {
  isReal,
  readClock,
  readDate,
  readWeekday,
  type Clock,
  type DateText,
  type Day,
} from './date-text.ts';
import type { Ask } from './questions.ts';
import type { RawGame } from './source.ts';
import { weekdayOf, yearReader } from './years.ts';
import { findZone } from './zones.ts';

const NO_TIME =
  /^(?:|-+|\?+|tb[acd]|n\/?a|null|flex|postponed|ppd|offen|por (?:definir|confirmar))$/i;
const ORDERS = ['day-first', 'month-first'] as const;
const NOON = { hour: 12, minute: 0 };

/** Fewer dates than this could fall into a pattern by chance. */
const ENOUGH_DATES = 5;

/** In `Sun 1/3/2027`, only one order gives a Sunday. */
function byWeekday(date: DateText): DateText {
  const [right, ...also] = ORDERS.filter((order) => {
    const day = date[order];
    return day?.year && weekdayOf(day.year, day) === date.weekday;
  });
  if (!right || also.length > 0 || !date.numeric) return date;
  return { ...date, 'day-first': undefined, 'month-first': undefined, [right]: date[right] };
}

function partsOf(raw: RawGame) {
  const inTime = readDate(raw.time);
  const whole = inTime && (inTime.rest || !raw.date) ? inTime : undefined;
  const date = whole ?? readDate(raw.date);
  const time = whole?.rest ?? (raw.time || (date?.rest ?? ''));
  const weekday = date?.weekday ?? readWeekday(raw.weekday);
  return {
    date: date && byWeekday(date),
    weekday,
    time,
    clock: readClock(time),
    text: raw.date || raw.time,
  };
}

/** One date such as 25/12 shows the order of them all, unless another contradicts it. */
function orderShown(dates: DateText[]) {
  const shown = ORDERS.filter((order) =>
    dates.some((date) => date[order] && ORDERS.some((other) => !date[other])),
  );
  return shown.length === 1 ? shown[0] : undefined;
}

/**
 * A spreadsheet that expects the other order reads 03/04 as the wrong date, and leaves 25/04 as
 * text. This spots the mixture that results.
 */
function halfConverted(dates: DateText[]) {
  const left = dates.filter(({ numeric }) => numeric);
  const converted = dates.filter(({ numeric }) => !numeric);
  return (
    Math.min(left.length, converted.length) >= ENOUGH_DATES &&
    left.every((date) => ORDERS.some((order) => !date[order])) &&
    converted.every((date) => (date['day-first']?.day ?? 0) <= 12)
  );
}

type Dated = Day & { year: number };

function instantOf(day: Dated, { hour, minute }: typeof NOON, zone: string) {
  const wallClock = new Temporal.PlainDateTime(day.year, day.month, day.day, hour, minute);
  const zoned = wallClock.toZonedDateTime(zone, { disambiguation: 'earlier' });
  const skipped = zoned.hour !== hour || zoned.minute !== minute;
  return skipped ? undefined : new Date(zoned.epochMilliseconds).toISOString();
}

/** Looks over the whole file first, since one row's date can settle how another's is read. */
export function kickoffReader(
  rawGames: readonly RawGame[],
  answers: ScheduleAnswers,
  ask: Ask,
  now: Date,
) {
  const parts = new Map(rawGames.map((raw) => [raw, partsOf(raw)]));
  const all = [...parts.values()];
  const dates = all.flatMap(({ date }) => date ?? []);
  const order = answers.dateOrder ?? orderShown(dates);
  const damaged = halfConverted(dates);
  const has24Hours = all.some(({ clock, time }) => clock && !clock.bare && !/\d ?[ap]/i.test(time));
  const fallbackZone = answers.timeZone ? findZone(answers.timeZone) : undefined;

  const readingsOf = (date: DateText | undefined) =>
    (order ? [order] : ORDERS).flatMap((each) => date?.[each] ?? []);
  const undated = all.flatMap(({ date, weekday, text }) => {
    const [day] = readingsOf(date);
    return day && day.year === undefined ? { ...day, weekday, text } : [];
  });
  const years = yearReader(undated, Number(answers.year) || undefined, now);

  function withYear(day: Day, weekday: number | undefined, text: string): Dated | string {
    const year = day.year ?? years.yearOf(day);
    if (!year) {
      ask('year', undated.find(years.opens)?.text ?? text);
      return `${quoted(text)} is not a date with a year, such as 2026-09-13`;
    }
    if (!isReal({ ...day, year })) return `${quoted(text)} is not a day in ${year}`;
    const otherDay = !day.year && weekday !== undefined && weekday !== weekdayOf(year, day);
    return otherDay ? `${quoted(text)} is another day of the week in ${year}` : { ...day, year };
  }

  function dayOf({ date, weekday, text }: ReturnType<typeof partsOf>): Dated | string {
    const [day, other = day] = readingsOf(date);
    if (!day) return `${quoted(text)} is not a date, such as 2026-09-13`;
    if (damaged && !date?.numeric && day.day !== day.month)
      return `A spreadsheet seems to have swapped the day and month of ${quoted(text)}`;
    if (day.month === other?.month) return withYear(day, weekday, text);
    ask('dateOrder', text);
    return `${quoted(text)} could have its day or its month first`;
  }

  function onTheClock(clock: Clock, text: string) {
    if (!clock.bare || clock.hour === 12) return clock;
    if (answers.clock === 'pm') return { ...clock, hour: clock.hour + 12 };
    if (!answers.clock && !has24Hours && clock.hour < 10) ask('clock', text);
    return clock;
  }

  return (raw: RawGame) => {
    const when = parts.get(raw) ?? partsOf(raw);
    const { date, time, clock } = when;
    if (!date && NO_TIME.test(raw.date)) return 'The game has no date';
    const day = dayOf(when);
    if (typeof day === 'string') return day;
    if (!clock && !NO_TIME.test(time)) return `${quoted(time)} is not a time, such as 13:00`;

    const other = readClock(raw.otherTime);
    if (clock && other && Math.abs(clock.hour - other.hour) > 12)
      return `Midnight falls between ${quoted(time)} and ${quoted(raw.otherTime)}, so the date could be either one's`;
    if (clock?.zone && !findZone(clock.zone))
      return `${quoted(time)} is not a time in a known zone, such as 13:00 ET`;
    const stated = findZone(clock?.zone || raw.zone) ?? fallbackZone;
    if (clock && !stated) ask('timeZone', time);
    const zone = stated ?? POOL_TIME_ZONE;
    const gameTime = instantOf(day, clock ? onTheClock(clock, time) : NOON, zone);
    if (!gameTime) return `${quoted(time)} does not exist in ${zone}: the clocks skip that hour`;
    return { gameTime, timeConfirmed: Boolean(clock) };
  };
}

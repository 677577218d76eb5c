import ICAL from 'ical.js';
import { invalid } from '../../problem.ts';
import { tidyCell } from '../cells.ts';
import { notAGame, readMatchup } from './matchup-text.ts';
import { BLANK_GAME, MAX_CELL, refuseCount, type RawGame, type RawSchedule } from './source.ts';
import { labelsIn, stageIn } from './weeks.ts';

export const isCalendar = (text: string) => /^\s*BEGIN:VCALENDAR/i.test(text);

const cell = (value: unknown) =>
  typeof value === 'string' ? tidyCell(value.slice(0, MAX_CELL).replaceAll('\n', ' | ')) : '';

/** Takes the raw text: the library would roll 31 June over, and take unknown zones for UTC. */
function textOf(component: ICAL.Component, name: string) {
  return cell((component.getFirstProperty(name)?.toJSON() as unknown[] | undefined)?.[3]);
}

function toRawGame(event: ICAL.Component, row: number, calendarZone: string): RawGame {
  const [title, description] = [textOf(event, 'summary'), textOf(event, 'description')];
  const teams = readMatchup(title);
  const about = `${title} ${description}`;
  const labels = [title, description].flatMap(labelsIn);
  const zone = cell(event.getFirstProperty('dtstart')?.getFirstParameter('tzid'));
  const raw = {
    ...BLANK_GAME,
    ...teams,
    row,
    id: textOf(event, 'uid'),
    week:
      /\b(?:match ?day|(?:match|game)? ?week|round|spieltag|jornada) (\d\d?)\b/i.exec(
        labels.join('|'),
      )?.[1] ?? '',
    stage: labels.find(stageIn) ?? '',
    // The library adds an empty time to a date that lacks `VALUE=DATE`.
    date: textOf(event, 'dtstart').replace(/T::$/, ''),
    // Some programs put a path of their own before the zone's name.
    zone: zone.replace(/^\/.*?\/(?=[A-Z][a-z]+\/)/, '') || calendarZone,
    status: /cancelled/i.test(textOf(event, 'status')) ? 'cancelled' : (teams?.progress ?? ''),
    note: about,
  };
  if (/\bpostponed\b/i.test(title)) raw.status = 'postponed';
  if (!teams) return { ...raw, fault: notAGame(title) };
  if (event.hasProperty('rrule')) return { ...raw, fault: 'A repeating event is not one game' };
  return raw;
}

function parseCalendars(text: string) {
  try {
    // The library takes a space after a component's name for part of the name.
    const trimmed = text.trim().replace(/^(?:BEGIN|END):.*/gim, (line) => line.trim());
    const parsed = ICAL.parse(trimmed) as unknown[];
    const calendars = (typeof parsed[0] === 'string' ? [parsed] : parsed) as unknown[][];
    return calendars.map((calendar) => new ICAL.Component(calendar));
  } catch {
    throw invalid('file', 'This calendar cannot be read. It may be cut short: download it again');
  }
}

export function fromCalendar(text: string): RawSchedule {
  const lines = text.split('\n').flatMap((line, at) => (/^BEGIN:VEVENT/i.test(line) ? at + 1 : []));
  if (lines.length > 0) refuseCount(lines);
  const events = parseCalendars(text).flatMap((calendar) => {
    const zone = textOf(calendar, 'x-wr-timezone');
    return calendar.getAllSubcomponents('vevent').map((event) => ({ event, zone }));
  });
  refuseCount(events);
  const rawGames = events.map(({ event, zone }, at) => toRawGame(event, lines[at] ?? at + 1, zone));
  return { rawGames, facts: {} };
}

import { createHash } from 'node:crypto';
import ICAL from 'ical.js';
import { daysOfPlay } from '#domain/pools/reminders.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { loadPool } from '#server/pools/mechanics/load-pool.ts';
import { slotsOf } from '#server/pools/mechanics/loaded-pool.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import { Pool } from '#server/pools/records/pool.ts';

const MAX_POOLS = 100;
const MAX_EVENTS = 1000;
const KEPT_FOR = 7 * DAY;

type Deadline = ReturnType<typeof daysOfPlay>[number] & { pool: Pool };

async function deadlinesOf(db: Db, userId: string) {
  const playing = await db.rows<{ id: string }>(sql`
    select p.id from pools p where p.status in ('active', 'full') and p.id in (
      select pool_id from pool_participants where user_id = ${userId} and eliminated_week is null)
    order by p.next_lock_at limit ${MAX_POOLS}`);
  const deadlines: Deadline[] = [];
  for (const pool of await db.em.find(Pool, idsOf(playing))) {
    const days = daysOfPlay(slotsOf(await loadPool(db, pool)));
    deadlines.push(...days.map((day) => ({ ...day, pool })));
  }
  return deadlines
    .filter(({ locksAt }) => after(locksAt, KEPT_FOR) > db.now())
    .toSorted((a, b) => a.locksAt.getTime() - b.locksAt.getTime())
    .slice(0, MAX_EVENTS);
}

function component(name: string, properties: Record<string, string | number | Date>) {
  const made = new ICAL.Component(name);
  for (const [key, value] of Object.entries(properties)) {
    const typed = value instanceof Date ? ICAL.Time.fromJSDate(value, true) : value;
    made.addPropertyWithValue(key, typed);
  }
  return made;
}

function eventOf({ pool, week, day, locksAt }: Deadline, address: string, now: Date) {
  const url = `${address}/pools/${pool.id}`;
  return component('vevent', {
    // The id leaves out the time, so that a moved lock moves its event.
    uid: createHash('sha256').update(`${pool.id} ${week} ${day}`).digest('hex').slice(0, 32),
    sequence: pool.version,
    dtstamp: now,
    dtstart: locksAt,
    dtend: after(locksAt, 15 * MINUTE),
    summary: `Picks lock: ${pool.name}, ${week}`,
    // Some calendars read a description as HTML, so nothing that was typed goes in it.
    description: `Make your picks: ${url}`,
    url,
    transp: 'TRANSPARENT',
  });
}

export async function writeCalendar(db: Db, userId: string, address: string) {
  const calendar = component('vcalendar', {
    version: '2.0',
    prodid: '-//Stackwins//Deadlines//EN',
    'x-wr-calname': 'Stackwins deadlines',
    'x-published-ttl': 'PT1H',
  });
  for (const deadline of await deadlinesOf(db, userId)) {
    calendar.addSubcomponent(eventOf(deadline, address, db.now()));
  }
  return `${calendar.toString()}\r\n`;
}

import { z } from 'zod';
import { id, isoTime, label, nextCursor, pageQuery, textAnswer } from './fields.ts';
import { poolView } from './pool-views.ts';
import type { RouteTable } from './route.ts';

/** A push service has a name, never a bare address. Where it leads is checked at each send. */
function namesAService(text: string) {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  return protocol === 'https:' && /\.[a-z][a-z\d-]*$/.test(hostname) && !username && !password;
}

const base64url = (name: string, bytes: number) =>
  z
    .string()
    .regex(
      new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`),
      `${name} must be ${bytes} bytes in base64url`,
    );

export const pushSubscriptionInput = z.object({
  endpoint: label(2000).refine(namesAService, "endpoint must be a push service's HTTPS address"),
  keys: z.object({ p256dh: base64url('p256dh', 65), auth: base64url('auth', 16) }),
});

export const reminderRoutes = {
  'GET /api/my-pools': {
    summary: 'The pools that I have entered or created, by next lock',
    access: 'user',
    query: pageQuery,
    response: z.object({ pools: z.array(poolView), nextCursor }),
  },
  'GET /api/pools/:id/unpicked': {
    summary: 'What I have yet to pick in the weeks that lock next',
    access: 'user',
    params: z.object({ id }),
    response: z.object({
      weeks: z.array(z.string()).describe('Empty when nothing is open to me'),
      count: z.int(),
      locksAt: isoTime.nullable().describe('The first lock that finds a pick missing'),
    }),
  },
  'GET /api/reminders': {
    summary: "This session's push subscription, and my calendar's address",
    access: 'user',
    response: z.object({
      pushKey: z.string().describe("The site's VAPID public key"),
      pushEndpoint: z.string().nullable(),
      calendarUrl: z.string().nullable(),
    }),
  },
  'PUT /api/reminders/push': {
    summary: 'Push my reminders to this browser, until this session ends',
    access: 'user',
    body: pushSubscriptionInput,
    response: z.object({}),
  },
  'DELETE /api/reminders/push': {
    summary: 'Stop pushing to this browser',
    access: 'user',
    response: z.object({}),
  },
  'POST /api/reminders/calendar': {
    summary: 'Give my calendar a new secret address, which ends the old one',
    access: 'user',
    secretAnswer: true,
    response: z.object({ calendarUrl: z.string() }),
  },
  'DELETE /api/reminders/calendar': {
    summary: "End my calendar's address",
    access: 'user',
    response: z.object({}),
  },
  'GET /api/calendars/:secret/deadlines.ics': {
    summary: "A user's deadlines, for a calendar app",
    access: 'anyone',
    params: z.object({ secret: label(100) }),
    contentType: 'text/calendar',
    costly: true,
    response: textAnswer,
  },
} as const satisfies RouteTable;

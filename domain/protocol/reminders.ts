import { z } from 'zod';
import { id, isoTime, label, nextCursor, pageQuery, textAnswer, whichEntry } from './fields.ts';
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

const unpickedView = z.object({
  weeks: z.array(z.string()).describe('Empty when nothing is open to the entry'),
  count: z.int(),
  locksAt: isoTime.nullable().describe('The first lock that finds a pick missing'),
});

const win = z.object({
  poolId: z.string(),
  poolName: z.string(),
  prizes: z.int().describe('Each week, quarter or final place that paid counts once'),
  sats: z.int(),
});
export type Win = z.output<typeof win>;

const recordView = z.object({
  pools: z.int(),
  wins: z.int().describe('Prizes, and free pools that I topped'),
  sats: z.int(),
  won: z.array(win).describe('The newest 150 pools in which I won'),
});

export const reminderRoutes = {
  'GET /api/my-pools': {
    summary: 'The pools that I have entered or help to run, by next lock',
    access: 'user',
    query: pageQuery.extend({
      first: z
        .literal('unpicked')
        .optional()
        .describe('Starts with all the pools in which I can pick or rebuy, even past `limit`'),
    }),
    response: z.object({ pools: z.array(poolView), nextCursor }),
  },
  'GET /api/my-record': {
    summary: 'What I have played and won',
    access: 'user',
    response: recordView,
  },
  'GET /api/pools/:id/unpicked': {
    summary: 'What I have yet to pick in the weeks that lock next',
    access: 'user',
    params: z.object({ id }),
    query: whichEntry,
    response: unpickedView.extend({
      entries: z
        .array(
          unpickedView.extend({
            entryId: z.string(),
            tiebreaker: z.boolean().describe('True if a guess is missing in those weeks'),
          }),
        )
        .describe('Each of my entries'),
    }),
  },
  'GET /api/pools/:id/nudge': {
    summary: 'Whether those who have not picked can be nudged now. For commissioners',
    access: 'user',
    params: z.object({ id }),
    response: z.object({
      week: z.string().nullable().describe('The week that locks next, which a nudge is about'),
      reason: z.string().nullable().describe('Why they cannot, if they cannot'),
      nextAt: isoTime.nullable().describe('When they can, if that is only a matter of time'),
    }),
  },
  'POST /api/pools/:id/nudge': {
    summary: 'Remind those who have picks to make in the week that locks next. For commissioners',
    access: 'user',
    params: z.object({ id }),
    response: z.object({ week: z.string(), nudged: z.int().describe('How many people') }),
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

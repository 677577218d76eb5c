import { newBrowser } from '../push.ts';
import { ANYONE, body, ENTRANT, USERS } from './roles.ts';

async function entrantsCalendar({ entrant }) {
  const { calendarUrl } = await entrant.post('/api/reminders/calendar');
  return { params: { secret: calendarUrl.split('/').at(-2) } };
}

export const REMINDER_ROWS = {
  'GET /api/my-pools': [USERS],
  'GET /api/reminders': [USERS],
  'PUT /api/reminders/push': [USERS, body(() => newBrowser().subscription)],
  'DELETE /api/reminders/push': [USERS],
  'POST /api/reminders/calendar': [USERS],
  'DELETE /api/reminders/calendar': [USERS],
  'GET /api/calendars/:secret/deadlines.ics': [ANYONE, entrantsCalendar],
};

export const REMINDER_POOL_ROWS = { 'GET /api/pools/:id/unpicked': [ENTRANT] };

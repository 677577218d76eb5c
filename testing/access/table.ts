import { CONSOLE_ROWS } from './console.ts';
import { ACCOUNT_ROWS } from './accounts.ts';
import { CHAT_ROWS } from './chat.ts';
import { MONEY_ROWS } from './money.ts';
import { GIFT_LINK_ROWS, OFFICE_ROWS } from './office.ts';
import { PICK_ROWS } from './picks.ts';
import { POOL_ROWS, SITE_ROWS } from './pools.ts';
import { REMINDER_POOL_ROWS, REMINDER_ROWS } from './reminders.ts';
import { RESULT_ROWS } from './results.ts';

const rows = (table, kind) =>
  Object.entries(table).map(([route, [statuses, request]]) => ({ route, kind, statuses, request }));

/**
 * A row is the status that each of the `ROLES` gets, then a function for any `body`, `params` or
 * `query` that makes the request valid. `:userId` is the entrant's, whoever is asking.
 */
export const ACCESS = [
  ...rows(SITE_ROWS),
  ...rows(ACCOUNT_ROWS),
  ...rows(MONEY_ROWS),
  ...rows(CONSOLE_ROWS),
  ...rows(REMINDER_ROWS),
  ...rows(REMINDER_POOL_ROWS, 'pickem'),
  ...rows(CHAT_ROWS, 'chat'),
  ...rows(GIFT_LINK_ROWS),
  ...rows(OFFICE_ROWS, 'office'),
  ...rows(PICK_ROWS, 'pickem'),
  ...Object.entries(RESULT_ROWS).flatMap(([kind, table]) => rows(table, kind)),
  ...Object.entries(POOL_ROWS).flatMap(([kind, table]) => rows(table, kind)),
];

import { mailRoutes } from './mail.ts';
import { unbookedRoutes } from './unbooked.ts';
import { consoleRoutes } from './console.ts';
import { MECHANIC_ROUTES } from '../mechanics/routes.ts';
import { accountRoutes } from './accounts.ts';
import { disputeRoutes } from './disputes.ts';
import { entryRoutes } from './entries.ts';
import { chatRoutes } from './chat.ts';
import { exportRoutes } from './exports.ts';
import { fileRoutes } from './files.ts';
import { fixtureRoutes } from './fixtures.ts';
import { giftRoutes } from './gifts.ts';
import { inviteRoutes } from './invites.ts';
import { ledgerRoutes } from './ledger.ts';
import { notificationRoutes } from './notifications.ts';
import { paymentRoutes } from './payments.ts';
import { pickRoutes } from './picks.ts';
import { poolRoutes } from './pools.ts';
import { reminderRoutes } from './reminders.ts';
import { resultRoutes } from './results.ts';
import { scheduleRoutes } from './schedules.ts';
import { staffRoutes } from './staff.ts';
import { standingRoutes } from './standings.ts';
import { tournamentRoutes } from './tournaments.ts';
import { walletLoginRoutes } from './wallet-login.ts';
import { operatorRoutes, withdrawalRoutes } from './withdrawals.ts';
import { siteRoutes } from './site.ts';

/** Validation, OpenAPI and the browser's typed client all come from this list of routes. */
export const ROUTES = {
  ...siteRoutes,
  ...accountRoutes,
  ...walletLoginRoutes,
  ...notificationRoutes,
  ...reminderRoutes,
  ...poolRoutes,
  ...inviteRoutes,
  ...entryRoutes,
  ...giftRoutes,
  ...staffRoutes,
  ...disputeRoutes,
  ...standingRoutes,
  ...pickRoutes,
  ...chatRoutes,
  ...exportRoutes,
  ...resultRoutes,
  ...MECHANIC_ROUTES,
  ...scheduleRoutes,
  ...fixtureRoutes,
  ...tournamentRoutes,
  ...fileRoutes,
  ...paymentRoutes,
  ...withdrawalRoutes,
  ...ledgerRoutes,
  ...operatorRoutes,
  ...unbookedRoutes,
  ...consoleRoutes,
  ...mailRoutes,
};

export type Routes = typeof ROUTES;

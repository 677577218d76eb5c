import { accountHandlers } from './accounts/routes.ts';
import { chatHandlers } from './chat/routes.ts';
import { disputeHandlers } from './disputes/routes.ts';
import { entryHandlers } from './entries/routes.ts';
import { exportHandlers } from './exports/routes.ts';
import { fileHandlers } from './files/routes.ts';
import { fixtureHandlers } from './fixtures/routes.ts';
import { inviteHandlers } from './invites/routes.ts';
import { ledgerHandlers } from './ledger/routes.ts';
import { MECHANIC_HANDLERS } from './mechanics/routes.ts';
import { notificationHandlers } from './notifications/routes.ts';
import { paymentHandlers } from './payments/routes.ts';
import { pickHandlers } from './picks/routes.ts';
import { siteHandlers } from './platform/routes.ts';
import { poolHandlers } from './pools/routes.ts';
import { reminderHandlers } from './reminders/routes.ts';
import { resultHandlers } from './results/routes.ts';
import { scheduleHandlers } from './schedules/routes.ts';
import { standingHandlers } from './standings/routes.ts';
import { walletLoginHandlers } from './wallet-login/routes.ts';
import { operatorHandlers, withdrawalHandlers } from './withdrawals/routes.ts';

/** A handler for every route that `domain/protocol` declares. */
export const HANDLERS = {
  ...siteHandlers,
  ...accountHandlers,
  ...walletLoginHandlers,
  ...notificationHandlers,
  ...reminderHandlers,
  ...poolHandlers,
  ...inviteHandlers,
  ...entryHandlers,
  ...disputeHandlers,
  ...standingHandlers,
  ...pickHandlers,
  ...chatHandlers,
  ...exportHandlers,
  ...resultHandlers,
  ...MECHANIC_HANDLERS,
  ...scheduleHandlers,
  ...fixtureHandlers,
  ...fileHandlers,
  ...paymentHandlers,
  ...withdrawalHandlers,
  ...ledgerHandlers,
  ...operatorHandlers,
};

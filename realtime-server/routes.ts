import { mailHandlers } from './people/mail/routes.ts';
import { unbookedHandlers } from './money/unbooked/routes.ts';
import { withAdminLog } from './operator/console/log.ts';
import { consoleHandlers } from './operator/console/routes.ts';
import { giftHandlers } from '#server/pools/gifts/routes.ts';
import { staffHandlers } from '#server/pools/staff/routes.ts';
import { accountHandlers } from './people/accounts/routes.ts';
import { chatHandlers } from './community/chat/routes.ts';
import { disputeHandlers } from './pools/disputes/routes.ts';
import { entryHandlers } from './pools/entries/routes.ts';
import { exportHandlers } from './community/exports/routes.ts';
import { tournamentHandlers } from './pools/fixtures/tournament-routes.ts';
import { fileHandlers } from './sports/files/routes.ts';
import { fixtureHandlers } from './pools/fixtures/routes.ts';
import { inviteHandlers } from './community/invites/routes.ts';
import { ledgerHandlers } from './money/ledger/routes.ts';
import { MECHANIC_HANDLERS } from './pools/mechanics/routes.ts';
import { notificationHandlers } from './people/notifications/routes.ts';
import { paymentHandlers } from './money/payments/routes.ts';
import { pickHandlers } from './pools/picks/routes.ts';
import { siteHandlers } from './operator/site-routes.ts';
import { poolHandlers } from './pools/manage/routes.ts';
import { reminderHandlers } from './community/reminders/routes.ts';
import { resultHandlers } from './pools/results/routes.ts';
import { scheduleHandlers } from './sports/schedules/routes.ts';
import { standingHandlers } from './pools/standings/routes.ts';
import { walletLoginHandlers } from './people/wallet-login/routes.ts';
import { adminWithdrawalHandlers, withdrawalHandlers } from './money/withdrawals/routes.ts';

/** Every route that `domain/protocol` declares must have a handler here. */
export const HANDLERS = withAdminLog({
  ...siteHandlers,
  ...accountHandlers,
  ...walletLoginHandlers,
  ...notificationHandlers,
  ...reminderHandlers,
  ...poolHandlers,
  ...inviteHandlers,
  ...entryHandlers,
  ...giftHandlers,
  ...staffHandlers,
  ...disputeHandlers,
  ...standingHandlers,
  ...pickHandlers,
  ...chatHandlers,
  ...exportHandlers,
  ...resultHandlers,
  ...MECHANIC_HANDLERS,
  ...scheduleHandlers,
  ...fixtureHandlers,
  ...tournamentHandlers,
  ...fileHandlers,
  ...paymentHandlers,
  ...withdrawalHandlers,
  ...ledgerHandlers,
  ...adminWithdrawalHandlers,
  ...unbookedHandlers,
  ...consoleHandlers,
  ...mailHandlers,
});

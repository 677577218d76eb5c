import type { Tx } from '#server/platform/database/database.ts';
import { removeCalendar } from './calendar-address.ts';
import { closeSignedRequests } from '../wallet-login/requests.ts';
import { endEverySession } from './sessions.ts';
import { lockAccount, reportChange } from './ways-in.ts';

export async function logOutEverywhere(tx: Tx, userId: string) {
  await closeSignedRequests(tx, userId);
  const user = await lockAccount(tx, userId);
  await endEverySession(tx, userId);
  // Any of those devices could have read the address.
  const calendar = (await removeCalendar(tx, userId))
    ? 'Your calendar address no longer works. '
    : '';
  const message = `${calendar}If someone else may have another way in, check Account Settings.`;
  await reportChange(tx, user, 'Every device was logged out', message);
}

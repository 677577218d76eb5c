import type { Tx } from '../platform/database/database.ts';
import { closeSignedRequests } from '../wallet-login/requests.ts';
import { endEverySession } from './sessions.ts';
import { lockAccount, reportChange } from './ways-in.ts';

export async function logOutEverywhere(tx: Tx, userId: string) {
  await closeSignedRequests(tx, userId);
  const user = await lockAccount(tx, userId);
  await endEverySession(tx, userId);
  const message = 'If someone else may have another way in, check Account Settings.';
  await reportChange(tx, user, 'Every device was logged out', message);
}

import { api } from '#web/live/api.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';

/** A prize changes the balance, and the end of a free pool brings a notification. */
export function useRecord() {
  const { state: account, epoch } = useAccount();
  const version = [
    epoch,
    account?.user.balance,
    account?.entries.length,
    account?.notifications[0]?.createdAt,
  ];
  return useLoad('record', version.join(), () => api('GET /api/my-record')).data;
}

import { useState } from 'react';
import { api } from '#web/live/api.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';

const FIRST_PAGE = 6;
const FURTHER_PAGE = 24;
/** Each pool that is shown follows its stream, and a socket can hold only so many. */
export const MOST_SHOWN = 150;

export function useMyPools(firstPage = FIRST_PAGE, first?: 'unpicked') {
  const { state: account, epoch } = useAccount();
  const [limit, setLimit] = useState(firstPage);
  const version = [
    limit,
    epoch,
    account?.entries.map(({ entryId }) => entryId),
    account?.lastOpened,
    // A pool further down the list is not followed, so only a notification tells of its changes.
    account?.notifications.find(({ type }) => type !== 'pool_joined')?.createdAt,
  ];
  const load = useLoad('my pools', version.join(), () =>
    api('GET /api/my-pools', { query: { limit, first } }),
  );
  const showMore = () => setLimit(Math.min(limit + FURTHER_PAGE, MOST_SHOWN));
  return { ...load, showMore };
}

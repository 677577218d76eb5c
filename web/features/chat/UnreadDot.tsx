import { useState } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useMembers } from '#web/live/hooks.ts';

/** Only messages that others have written since the page opened count as unread. */
export function UnreadDot({ poolId, reading }: { poolId: string; reading: boolean }) {
  const messages = useMembers(poolId).state?.chat.messages;
  const myId = useCurrentUser()?.id;
  const [seen, see] = useState<number>();
  if (!messages) return null;
  const newest = messages[0]?.position ?? 0;
  const caughtUp = seen === undefined || reading || messages[0]?.userId === myId;
  if (caughtUp && seen !== newest) see(newest);
  if (caughtUp || newest <= seen) return null;
  return (
    <span className="absolute -top-0.5 -right-2 size-2 rounded-full bg-accent">
      <span className="sr-only">, new messages</span>
    </span>
  );
}

import { useEffect, useState } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useMembers } from '#web/live/hooks.ts';

/** This device remembers how far its user has read, so the mark also shows what came while they were away. */
export function UnreadDot({ poolId, reading }: { poolId: string; reading: boolean }) {
  const newest = useMembers(poolId).state?.chat.messages[0];
  const myId = useCurrentUser()?.id;
  const key = `chatRead ${myId} ${poolId}`;
  const [seen, see] = useState(() => Number(localStorage.getItem(key)));
  if (newest && newest.position > seen && (reading || newest.userId === myId)) see(newest.position);
  useEffect(() => {
    if (seen > 0) localStorage.setItem(key, String(seen));
  }, [key, seen]);
  if (!newest || newest.position <= seen) return null;
  return (
    <span className="absolute -top-0.5 -right-2 size-2 rounded-full bg-accent">
      <span className="sr-only">, new messages</span>
    </span>
  );
}

import { useState } from 'react';
import type { ChatMessageView } from '#domain/protocol/chat.ts';

const MOST_AT_ONCE = 3;

/** Reads out what others write from now on. A live list would read out older pages too. */
export function Arrivals({ messages, myId }: { messages: ChatMessageView[]; myId: string }) {
  const [start] = useState(messages[0]?.position ?? 0);
  const [latest, setLatest] = useState({ from: start, to: start });
  const newest = messages[0]?.position ?? 0;
  if (newest > latest.to) setLatest({ from: latest.to, to: newest });

  const arrived = messages
    .slice(0, MOST_AT_ONCE)
    .filter(({ position, userId }) => position > latest.from && userId !== myId);
  return (
    <div aria-live="polite" className="sr-only">
      {arrived.toReversed().map(({ id, username, text, announcement }) => (
        <p key={id}>{`${username} ${announcement ? 'announces' : 'says'}: ${text}`}</p>
      ))}
    </div>
  );
}

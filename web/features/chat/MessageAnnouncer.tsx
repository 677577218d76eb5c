import type { ChatMessageView } from '#domain/protocol/chat.ts';
import { countOf } from '#domain/text.ts';
import { useThrottled } from '../live/use-throttled.ts';

const MOST_AT_ONCE = 2;

/**
 * This reads out new messages from other people, or only counts them if many come at once. Making
 * the chat itself a live region would read out older pages too.
 */
export function MessageAnnouncer({
  messages,
  myId,
}: {
  messages: ChatMessageView[];
  myId: string;
}) {
  const { before, now } = useThrottled(messages[0]?.position ?? 0);
  const arrived = messages.filter(
    ({ position, userId }) => position > before && position <= now && userId !== myId,
  );
  const tooMany = arrived.length > MOST_AT_ONCE;
  const read = tooMany ? arrived.filter(({ announcement }) => announcement) : arrived;
  return (
    <div aria-live="polite" className="sr-only">
      {read.toReversed().map(({ id, username, text, announcement }) => (
        <p key={id}>{`${username} ${announcement ? 'announces' : 'says'}: ${text}`}</p>
      ))}
      {tooMany && <p key={now}>{countOf(arrived.length, 'new chat message')}</p>}
    </div>
  );
}
